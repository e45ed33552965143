import { createPublicKey, verify } from "node:crypto";
import { expect, test } from "vitest";
import { apiAt, ok, outcome, signUp, table } from "../support/api.ts";
import { browserAt, startReceiver } from "../support/receiver.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_ALLOW_LOOPBACK: "on", HELP_RATE_LIMIT: "off" });
const PATH = "/v1/me/push-subscriptions";

async function pushed(options, answer?) {
  const { url, requests } = await startReceiver(answer);
  const browser = browserAt(url);
  const game = await table(service.url, {}, 2);
  await ok(game.host.post(PATH, { ...browser.subscription, ...options }));
  return { game, browser, url, requests };
}

test("instances that race to make the key agree on one", async () => {
  const urls = [service.url, (await service.another()).url];
  const [first, second] = await Promise.all(urls.map((url) => ok(apiAt(url).get("/v1/push-key"))));
  expect(first).toEqual(second);
});

test("a push decrypts, in the subscription's language, and is signed with the service's key", async () => {
  const { game, browser, url, requests } = await pushed({ language: "de", events: ["game.started"] });
  await ok(game.host.post(`${game.path}/start`, { bot: "easy" }));
  await expect.poll(() => requests.length).toBe(1);
  expect(browser.decrypt(requests[0])).toEqual({
    type: "game.started",
    title: "Deine Partie hat begonnen",
    body: "HELP! mit East und Pixel.",
    url: `https://help.example/#/games/${game.id}`,
    gameId: game.id,
    timestamp: expect.any(String),
  });

  const [, head, claims, signature, publicKey] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(
    requests[0].headers.authorization,
  );
  expect(await ok(service.anyone.get("/v1/push-key"))).toEqual({ publicKey });
  expect(JSON.parse(Buffer.from(claims, "base64url")).aud).toBe(new URL(url).origin);
  const [x, y] = [1, 33].map((start) => Buffer.from(publicKey, "base64url").toString("base64url", start, start + 32));
  const key = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  expect(verify("sha256", signed, { key, dsaEncoding: "ieee-p1363" }, Buffer.from(signature, "base64url"))).toBe(true);
});

test("the longest chat message fits the 4 KB that a push service takes", async () => {
  const { game, browser, requests } = await pushed();
  const text = "🃏".repeat(500);
  await ok(game.players[1].post(`${game.path}/chat`, { text }));
  await expect.poll(() => requests.length).toBe(1);
  expect(browser.decrypt(requests[0]).body).toContain(text);
  expect(requests[0].body.length).toBeLessThanOrEqual(4096);
});

test.each([404, 410])("%i removes the subscription", async (status) => {
  const { game } = await pushed({}, () => status);
  await ok(game.players[1].post(`${game.path}/chat`, { text: "Hi" }));
  await expect.poll(async () => (await ok(game.host.get(PATH))).items).toEqual([]);
});

test("the same endpoint again replaces its subscription, which can be deleted", async () => {
  const [player, { url }] = await Promise.all([signUp(service.url), startReceiver()]);
  await ok(player.post(PATH, browserAt(url).subscription));
  const second = await ok(player.post(PATH, { ...browserAt(url).subscription, language: "de" }));
  expect((await ok(player.get(PATH))).items).toEqual([second]);
  expect(await outcome(player.delete(`/v1/me/webhooks/${second.id}`))).toBe("404 not-found");
  expect(await outcome(player.delete(`${PATH}/${second.id}`))).toBe("204");
  expect((await ok(player.get(PATH))).items).toEqual([]);
});

test.each([{ p256dh: `B${"A".repeat(86)}` }, { p256dh: "short" }, { auth: "short" }])(
  "the key %j is refused",
  async (bad) => {
    const { subscription } = browserAt((await startReceiver()).url);
    const body = { ...subscription, keys: { ...subscription.keys, ...bad } };
    expect(await outcome((await signUp(service.url)).post(PATH, body))).toBe("400 invalid-request");
  },
);
