// A webhook receiver or push service on loopback.
import { createECDH, randomBytes } from "node:crypto";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";
import { Webhook } from "standardwebhooks";
import { onTestFinished } from "vitest";
import { ok } from "./api.ts";
import { listen } from "./loopback.ts";

/** `answer(count, response)` gives the status for the count-th request, or nothing to leave it open. */
export async function startReceiver(answer = (_count, _response) => 204) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const request = { path: incoming.url, headers: incoming.headers, body: await buffer(incoming), open: true };
    response.on("close", () => {
      request.open = false;
    });
    const status = await answer(requests.push(request), response);
    if (status) response.writeHead(status).end();
  });
  const origin = await listen(server);
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `${origin}/hook`, port: server.address().port, requests };
}

/** A player's new webhook with its receiver. `received` throws on a bad signature. */
export async function hook(player, options = {}, answer?) {
  const { url, requests } = await startReceiver(answer);
  const webhook = await ok(player.post("/v1/me/webhooks", { url, ...options }));
  const path = `/v1/me/webhooks/${webhook.id}`;
  return {
    ...webhook,
    path,
    requests,
    received: () => requests.map(({ body, headers }) => new Webhook(webhook.secret).verify(body.toString(), headers)),
    log: async () => (await ok(player.get(`${path}/deliveries`))).items,
  };
}

/** What a browser holds for a push subscription. */
export function browserAt(endpoint) {
  const privateKey = createECDH("prime256v1");
  const keys = { p256dh: privateKey.generateKeys("base64url"), auth: randomBytes(16).toString("base64url") };
  return {
    subscription: { endpoint, expirationTime: null, keys },
    decrypt: ({ body }) => JSON.parse(ece.decrypt(body, { version: "aes128gcm", privateKey, authSecret: keys.auth })),
  };
}
