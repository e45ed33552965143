import { Webhook as Signer } from "standardwebhooks";
import { nowMs } from "../platform/clock.ts";
import type { Webhook } from "./channels.ts";
import { bodyOf } from "./formats.ts";
import type { Message } from "./payload.ts";
import type { Outgoing } from "./post.ts";

/** Signed by Standard Webhooks. Each attempt has the same id and a fresh timestamp. */
export function webhookRequest(webhook: Webhook, id: string, message: Message): Outgoing {
  const body = JSON.stringify(bodyOf(webhook, message));
  const now = new Date(nowMs());
  return {
    headers: {
      "content-type": "application/json",
      "webhook-id": id,
      "webhook-timestamp": String(Math.floor(now.getTime() / 1000)),
      "webhook-signature": new Signer(webhook.secret).sign(id, now, body),
    },
    body: Buffer.from(body),
  };
}
