import { encrypt, getVapidHeaders } from "web-push";
import type { Services } from "../platform/services.ts";
import type { Subscription } from "./channels.ts";
import type { Message } from "./payload.ts";
import type { Outgoing } from "./post.ts";
import { pushKeys } from "./push-keys.ts";
import { wordsOf } from "./wording.ts";

const ENCODING = "aes128gcm";

/** How long the push service keeps a message for a device that is offline. */
const TTL_SECONDS = 2 * 86_400;

/** VAPID wants a contact, as an https or mailto URL. A server on one's own machine has none. */
function contactOf(publicUrl: string): string {
  const { protocol, hostname } = new URL(publicUrl);
  return protocol === "https:" && hostname !== "localhost" ? publicUrl : "mailto:help-game@example.com";
}

/** Encrypted for the browser (RFC 8291), and signed for its push service (RFC 8292). */
export async function pushRequest(services: Services, subscription: Subscription, message: Message): Promise<Outgoing> {
  const { url, keys, language } = subscription;
  const { publicKey, privateKey } = await pushKeys(services);
  const { type, timestamp, news } = message;
  const payload = { type, ...wordsOf(message, language), url: message.url, gameId: news?.gameId, timestamp };
  const contact = contactOf(services.settings.publicUrl);
  return {
    headers: {
      authorization: getVapidHeaders(new URL(url).origin, contact, publicKey, privateKey, ENCODING).Authorization,
      "content-type": "application/octet-stream",
      "content-encoding": ENCODING,
      ttl: String(TTL_SECONDS),
      urgency: type === "game.reminder" ? "high" : "normal",
    },
    body: encrypt(keys.p256dh, keys.auth, JSON.stringify(payload), ENCODING).cipherText,
  };
}
