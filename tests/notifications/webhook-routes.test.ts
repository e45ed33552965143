import { expect, test } from "vitest";
import { MAX_CHANNELS } from "../../functions/notifications/channels.ts";
import { allItems, ok, outcome, signUp, via } from "../support/api.ts";
import { browserAt, hook, startReceiver } from "../support/receiver.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_ALLOW_LOOPBACK: "on", HELP_RATE_LIMIT: "off" });
const PATH = "/v1/me/webhooks";

test("the secret is shown once, and a webhook is its owner's alone", async () => {
  const [owner, other, { url }] = await Promise.all([signUp(service.url), signUp(service.url), startReceiver()]);
  const { secret, ...webhook } = await ok(owner.post(PATH, { url, format: "slack", mention: "U012AB3CD" }));
  expect(secret).toMatch(/^whsec_/);
  expect((await ok(owner.get(PATH))).items).toEqual([webhook]);
  const path = `${PATH}/${webhook.id}`;
  for (const call of [other.post(`${path}/test`), other.get(`${path}/deliveries`), other.delete(path)]) {
    expect(await outcome(call)).toBe("404 not-found");
  }
  expect(await outcome(owner.delete(path))).toBe("204");
  expect((await ok(owner.get(PATH))).items).toEqual([]);
});

test("webhooks and push subscriptions share one limit", async () => {
  const [player, { url }] = await Promise.all([signUp(service.url), startReceiver()]);
  const subscribe = (endpoint) => outcome(player.post("/v1/me/push-subscriptions", browserAt(endpoint).subscription));
  await subscribe(url);
  for (let count = 1; count < MAX_CHANNELS; count++) await ok(player.post(PATH, { url }));
  expect(await outcome(player.post(PATH, { url }))).toBe("409 limit-reached");
  expect([await subscribe(`${url}/other`), await subscribe(url)]).toEqual(["409 limit-reached", "201"]);
  expect(new Set((await allItems(player, `${PATH}?limit=7`)).map(({ id }) => id)).size).toBe(MAX_CHANNELS - 1);
});

test("the delivery log pages, newest first", async () => {
  const player = await signUp(service.url);
  const { path } = await hook(player);
  const places = [];
  const placeOf = ({ createdAt, id }) => `${createdAt} ${id}`;
  for (let count = 0; count < 5; count++) places.push(placeOf(await ok(player.post(`${path}/test`))));
  expect((await allItems(player, `${path}/deliveries?limit=2`)).map(placeOf)).toEqual(places.sort().reverse());
});

test.each([
  [{ url: "nowhere" }, "/url"],
  [{ events: [] }, "/events"],
  [{ mention: "42" }, "/mention"],
  [{ format: "discord", mention: "&42" }, "/mention"],
  [{ format: "slack", mention: "!channel" }, "/mention"],
])("%j is refused", async (changes, pointer) => {
  const { status, body } = await (await signUp(service.url)).post(PATH, {
    url: (await startReceiver()).url,
    ...changes,
  });
  expect([status, body.errors[0].pointer]).toEqual([400, pointer]);
});

test("without the setting, loopback is refused", async () => {
  const player = via(await signUp(service.url), (await service.another({ HELP_ALLOW_LOOPBACK: "off" })).url);
  const url = (await startReceiver()).url.replace("http", "https");
  expect(await outcome(player.post(PATH, { url }))).toBe("400 invalid-request");
  expect(await outcome(player.post("/v1/me/push-subscriptions", browserAt(url).subscription))).toBe(
    "400 invalid-request",
  );
});
