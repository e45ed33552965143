// What a client may ask over a socket. The local server and the API on Lambda both call these.
import { LRUCache } from "lru-cache";
import { NotJson, parseJson } from "../../domain/history/json-text.ts";
import { take } from "../platform/allowances.ts";
import { identify } from "../platform/caller.ts";
import { networkOf } from "../platform/http/rate-limits.ts";
import { derivedId } from "../platform/ids.ts";
import { Problem } from "../platform/problems.ts";
import { perService, type Services } from "../platform/services.ts";
import { ClientMessage, SOCKET_LIMITS } from "./messages.ts";
import { checkAndHint, guardOf, parseTopic, refusal, type Sockets } from "./subscriptions.ts";

export interface Socket {
  id: string;
  /** From `networkId`. */
  network: string;
}

/** What the limits of an address are counted under. It is a hash, since on AWS it is stored. */
export const networkId = (address: string): string => derivedId([networkOf(address)]);

/** Throws unless a network that has `openSockets` may open one more. */
export async function requireRoom(services: Services, network: string, openSockets: () => Promise<number>) {
  if (!services.settings.rateLimit) return;
  await take(services, "addressMessagesPerMinute", network);
  const limit = SOCKET_LIMITS.socketsPerAddress;
  if ((await openSockets()) >= limit) throw new Problem("limit-reached", `An address may have ${limit} open sockets`);
}

/** Answers one message. Whatever goes wrong becomes a refusal, and a socket that sends too much is closed. */
export async function receive(services: Services, sockets: Sockets, socket: Socket, text: string): Promise<void> {
  let topic = "";
  try {
    await take(services, "socketMessagesPerMinute", socket.id);
    await take(services, "addressMessagesPerMinute", socket.network);
    const json = jsonIn(text);
    topic = ClientMessage.options[1].shape.topic.safeParse(Object(json).topic).data ?? "";
    await answer(services, sockets, socket.id, messageIn(json));
  } catch (error) {
    await sockets.send(socket.id, refusal(services, topic, error));
    if (error instanceof Problem && error.document.code === "rate-limited") await sockets.close(socket.id);
  }
}

function jsonIn(text: string): unknown {
  const limit = SOCKET_LIMITS.messageBytes;
  if (Buffer.byteLength(text) > limit) throw new Problem("too-large", `A message may have ${limit} bytes`);
  try {
    return parseJson(text);
  } catch (error) {
    throw error instanceof NotJson ? new Problem("invalid-request", `The message ${error.message}`) : error;
  }
}

function messageIn(json: unknown): ClientMessage {
  const { data, error } = ClientMessage.safeParse(json);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => `${path.join(".") || "The message"}: ${message}`);
  throw new Problem("invalid-request", faults.join("; "));
}

/** A check takes a read for each topic, so it is not made for every ping of a busy client. */
const checkedLately = perService(() => new LRUCache<string, true>({ max: 10_000, ttl: 20_000 }));

async function answer(services: Services, sockets: Sockets, socketId: string, message: ClientMessage): Promise<void> {
  const held = await sockets.subscriptionsOf(socketId);
  if (message.type === "ping") {
    // On AWS, this is how the owner of a revoked token learns of it while nothing changes.
    if (!checkedLately(services).has(socketId)) {
      checkedLately(services).set(socketId, true);
      await checkAndHint(services, sockets, held);
    }
    return sockets.send(socketId, { type: "pong" });
  }

  const { topic } = message;
  const { kind, id } = parseTopic(services, topic);
  const earlier = held.find((subscription) => subscription.topic === topic);
  if (earlier) await sockets.remove(earlier);
  if (message.type === "unsubscribe") return;

  const limit = SOCKET_LIMITS.topicsPerSocket;
  if (services.settings.rateLimit && !earlier && held.length >= limit) {
    throw new Problem("limit-reached", `A socket may have ${limit} topics`);
  }
  const caller = message.token === undefined ? undefined : await identify(services, message.token);
  if (kind.needsToken && !caller) throw new Problem("unauthenticated", "This topic needs a token");
  const { invite } = message;
  const guard = await guardOf(services, topic);
  await guard({ playerId: caller?.playerId, invite });

  const token = caller && { playerId: caller.playerId, tokenId: caller.tokenId };
  await sockets.add({ socketId, topic, source: kind.source(id, caller?.playerId ?? ""), token, invite });
  await sockets.send(socketId, { type: "subscribed", topic });
}
