// Stands between a client and the service: it records each request, and can spoil it.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { createClient } from "../../client/index.ts";
import { listen } from "../support/loopback.ts";

/**
 * Each request takes the next of `proxy.faults`: "drop" and "hang" (before the service has acted), "lose-answer" and
 * "cut-answer" (after it), or a gateway's own `{ status, headers }`. `proxy.hidden` names answer headers to remove.
 */
export async function startProxy(target) {
  const proxy = { requests: [], faults: [], hidden: [] };

  async function relay(incoming, outgoing) {
    const { method, url, headers } = incoming;
    const seen = { method, url, headers };
    proxy.requests.push(seen);
    const fault = proxy.faults.shift();
    if (fault === "hang") return;
    if (fault === "drop") return outgoing.destroy();
    if (fault?.status) return outgoing.writeHead(fault.status, fault.headers).end('{"message":"Gateway"}');

    const forwarded = incoming.pipe(request(target + url, { method, headers, agent: false }));
    outgoing.on("close", () => forwarded.destroy());
    const [answer] = await once(forwarded, "response");
    const body = await buffer(answer);
    Object.assign(seen, { status: answer.statusCode, retryAfter: answer.headers["retry-after"] });
    if (fault === "lose-answer") return outgoing.destroy();
    for (const name of proxy.hidden) delete answer.headers[name];
    outgoing.writeHead(answer.statusCode, answer.headers);
    if (fault === "cut-answer") return outgoing.write(body.subarray(0, 10), () => outgoing.destroy());
    outgoing.end(body);
  }

  const server = createServer((incoming, outgoing) => relay(incoming, outgoing).catch(() => outgoing.destroy()));
  const url = await listen(server);
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(proxy, { url });
}

/** A new player behind a proxy, whose pauses are recorded and not taken. `direct` is the same player without one. */
export async function proxiedPlayer(url, options = {}) {
  const { token } = await createClient({ baseUrl: url }).signUp({ name: "Ada" });
  const proxy = await startProxy(url);
  const pauses = [];
  const client = createClient({ baseUrl: proxy.url, token, sleep: async (ms) => void pauses.push(ms), ...options });
  return { client, proxy, pauses, direct: createClient({ baseUrl: url, token }) };
}

export async function collect(iterator) {
  const items = [];
  for await (const item of iterator) items.push(item);
  return items;
}

export const AGAINST_BOTS = { seats: 3, bots: ["easy", "easy"], seed: "client" };

export async function playOut(client, id) {
  for (;;) {
    const game = await client.waitForTurn(id);
    if (game.status !== "playing") return game;
    await client.makeMove(game, game.you.legalMoves[0]);
  }
}
