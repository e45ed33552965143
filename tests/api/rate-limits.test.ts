import { expect, test } from "vitest";
import { rateCounter } from "../../functions/platform/http/rate-counter.ts";
import { networkOf, RATE_LIMITS } from "../../functions/platform/http/rate-limits.ts";
import { apiAt, outcome, signUp, tally } from "../support/api.ts";
import { spec } from "../support/contract.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { useService } from "../support/service.ts";

const service = useService();
const guess = (url) => apiAt(url).post("/v1/sign-ins", { code: "wrong" });

test("a limit holds across instances, within a batch each, and ends with the minute", async () => {
  travelTo("2031-01-01T00:00:15Z");
  const urls = [service.url, (await service.another()).url, (await service.another()).url];
  const limit = RATE_LIMITS["sign-in"];
  const outcomes = [];
  for (let count = 0; count < 2 * limit; count++) outcomes.push(await outcome(guess(urls[count % 3])));
  const passed = tally(outcomes)["401 unauthenticated"];
  expect(passed).toBeGreaterThanOrEqual(limit);
  expect(passed).toBeLessThanOrEqual(limit + (3 * limit) / 30);
  const { status, headers } = await guess(service.url);
  expect([status, headers.get("retry-after")]).toEqual([429, "45"]);

  expect((await guess((await service.another({ HELP_RATE_LIMIT: "off" })).url)).status).toBe(401);
  travelTo("2031-01-01T00:01:00Z");
  expect((await guess(service.url)).status).toBe(401);
});

test("tokens and addresses are limited apart", async () => {
  travelTo("2032-01-01T00:00:00Z");
  const [busy, quiet] = [await signUp(service.url), await signUp(service.url)];
  const exhaust = (caller, limit) =>
    Promise.all(Array.from({ length: limit }, () => rateCounter(service.services)(caller, limit).sharing));
  await exhaust(`token ${busy.token}`, RATE_LIMITS.token);
  const madeUp = apiAt(service.url, "made-up");
  const statuses = async () =>
    (await Promise.all([busy, quiet, service.anyone, madeUp].map((reader) => reader.get("/v1/games")))).map(
      ({ status }) => status,
    );
  expect(await statuses()).toEqual([429, 200, 200, 401]);
  await exhaust("watch 127.0.0.1", RATE_LIMITS.watch);
  expect(await statuses()).toEqual([429, 200, 429, 429]);
});

test("a quiet caller costs no write", async () => {
  const { url, proxy } = await manualService({ dynamo: true });
  const player = await signUp(url);
  for (let count = 0; count < 30; count++) await player.get("/v1/me");
  expect(proxy.calls.filter(({ action }) => action === "UpdateItem")).toEqual([]);
});

test("the spec states every limit", () => {
  for (const limit of Object.values(RATE_LIMITS)) expect(spec.info.description).toContain(String(limit));
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:db8:0:1::7", "2001:db8:0:1"],
  ["2001:0DB8::1:ffff:0:0:9", "2001:db8:0:1"],
  ["::1", "0:0:0:0"],
])("%s counts as %s", (address, network) => {
  expect(networkOf(address)).toBe(network);
});
