import { expect, test, vi } from "vitest";
import { callerOf, TrustedProxies } from "../../cli/server/trusted-proxies.ts";
import { travelTo } from "../support/manual-service.ts";
import { startInstance, useService } from "../support/service.ts";

const service = useService();
const proxies = TrustedProxies.parse(" 10.0.0.0/8, 192.0.2.9 2001:db8:1::/48,");

test.each([
  ["10.1.1.1", "198.51.100.1", "198.51.100.1"],
  ["::ffff:10.1.1.1", "198.51.100.1", "198.51.100.1"],
  ["2001:db8:1::5", "2001:db8:2::7", "2001:db8:2::7"],
  ["10.1.1.1", "203.0.113.66, 198.51.100.1", "198.51.100.1"],
  ["10.1.1.1", "203.0.113.66,198.51.100.1, 192.0.2.9", "198.51.100.1"],
  ["10.1.1.1", "198.51.100.1:4711", "198.51.100.1"],
  ["10.1.1.1", "[2001:db8:2::7]:4711", "2001:db8:2::7"],
  ["10.1.1.1", "10.2.2.2", "10.2.2.2"],
  ["10.1.1.1", "203.0.113.66, unknown", "10.1.1.1"],
  ["10.1.1.1", undefined, "10.1.1.1"],
  ["198.51.100.1", "203.0.113.66", "198.51.100.1"],
])("a connection from %s, forwarded for %s, counts as %s", (remoteAddress, forwarded, caller) => {
  expect(callerOf({ socket: { remoteAddress }, headers: { "x-forwarded-for": forwarded } }, proxies)).toBe(caller);
});

test.each(["proxy.example", "10.0.0.0/33"])("%s as a proxy stops the start, by name", async (proxy) => {
  await expect(startInstance(service.store, { HELP_TRUSTED_PROXIES: `127.0.0.1,${proxy}` })).rejects.toThrow(
    new RegExp(`HELP_TRUSTED_PROXIES.*${proxy}`),
  );
});

test("one caller's wrong codes lock out another only when their proxy is not trusted", async () => {
  async function neighbourGets(settings) {
    const { url } = await service.another(settings);
    const guess = async (caller) => {
      const headers = { "x-forwarded-for": caller };
      return (await fetch(`${url}/v1/sign-ins`, { method: "POST", headers, body: '{"code":"wrong"}' })).status;
    };
    let guesses = 0;
    while ((await guess("198.51.100.1")) !== 429) expect(++guesses).toBeLessThan(400);
    return guess("198.51.100.2");
  }
  // The minute must not end between the two callers.
  travelTo(Date.now());
  expect(await neighbourGets({})).toBe(401);
  expect(await neighbourGets({ HELP_TRUSTED_PROXIES: "none", HELP_LOG_LEVEL: "off" })).toBe(429);
});

test.each(["127.0.0.1", "::1", "::ffff:127.0.0.1"])("a proxy at %s is trusted by default", (remoteAddress) => {
  const request = { socket: { remoteAddress }, headers: { "x-forwarded-for": "198.51.100.1" } };
  expect(callerOf(request, TrustedProxies.parse(undefined))).toBe("198.51.100.1");
});

test("a forwarded address from a proxy that is not trusted is logged once", async () => {
  const { url, services } = await service.another({ HELP_TRUSTED_PROXIES: "192.0.2.9" });
  const warn = vi.spyOn(services.logger, "warn").mockImplementation(() => {});
  await fetch(`${url}/healthz`);
  expect(warn).not.toHaveBeenCalled();
  for (const caller of ["198.51.100.1", "198.51.100.2"]) {
    await fetch(`${url}/healthz`, { headers: { "x-forwarded-for": caller } });
  }
  const fields = { proxy: "127.0.0.1", advice: expect.stringContaining("HELP_TRUSTED_PROXIES") };
  expect(warn.mock.calls).toEqual([["forwarded address ignored", fields]]);
});

test("a caller who forges addresses cannot go on guessing the sign-up code", async () => {
  // The day must not end during the test.
  travelTo(Date.now());
  const { url } = await service.another({ HELP_SIGN_UP_CODE: "tuesday", HELP_LIMITS: "wrongSignUpCodesPerDay=3" });
  const statuses = [];
  for (const [number, signUpCode] of ["tuesday", "friday", "sunday", "monday", "thursday", "tuesday"].entries()) {
    const headers = { "x-forwarded-for": `198.51.100.${number}` };
    const body = JSON.stringify({ name: "North", signUpCode });
    statuses.push((await fetch(`${url}/v1/players`, { method: "POST", headers, body })).status);
  }
  expect(statuses).toEqual([201, 403, 403, 403, 429, 429]);
});
