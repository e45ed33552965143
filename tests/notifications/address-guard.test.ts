// The guard is a pure function: nothing here resolves a name or opens a socket.
import { expect, test, vi } from "vitest";
import { faultOf, pinnedAddresses } from "../../functions/notifications/address-guard.ts";

const words = (text) => text.trim().split(/\s+/);
const urlOf = (address) => `https://${address.includes(":") ? `[${address}]` : address}/hook`;
const named = (addresses, allowLoopback = false, url = "https://hook.example/") =>
  pinnedAddresses(url, allowLoopback, async () => addresses);

const PUBLIC = words("93.184.216.34 172.32.0.1 100.128.0.1 2606:2800:220:1::1");
const SPECIAL = words(`
  0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 169.254.0.1 172.16.0.1 172.31.255.255 192.0.0.1 192.0.2.1 192.88.99.1
  192.168.0.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255
  :: ::a00:1 ::ffff:10.0.0.1 ::ffff:127.0.0.1 ::ffff:93.184.216.34 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1
  100::1 2001::1 2001:2::1 2001:db8::1 2002:a00:1::1 3fff::1 4000::1 5f00::1 fc00::1 fd00::1 fe80::1 fec0::1 ff02::1`);
const LOOPBACK = words("127.0.0.1 127.9.9.9 ::1 localhost LOCALHOST. app.localhost 2130706433 0x7f.1 0177.0.0.1 127.1");

test.each(PUBLIC)("%s is public", async (address) => {
  expect(faultOf(urlOf(address), false)).toBeNull();
  expect(await named([address])).toEqual([address]);
});

test.each(SPECIAL)("%s is refused, in a URL or behind a name, whatever the setting", async (address) => {
  for (const allowLoopback of [false, true]) {
    expect(faultOf(urlOf(address), allowLoopback)).toMatch("public address");
    expect(await named([PUBLIC[0], address], allowLoopback)).toBeNull();
  }
});

test.each(LOOPBACK)("%s needs the setting, which also allows plain HTTP to it", (address) => {
  expect(faultOf(urlOf(address), false)).toMatch("public address");
  expect(faultOf(urlOf(address), true)).toBeNull();
  expect(faultOf(urlOf(address).replace("https", "http"), true)).toBeNull();
});

test.each([
  ["http://hook.example/", "HTTPS"],
  ["http://93.184.216.34/", "HTTPS"],
  ["ftp://127.0.0.1/", "HTTPS"],
  ["https://user:word@hook.example/", "password"],
  ["https://user@hook.example/", "password"],
  ["hook.example", "Not a URL"],
])("%s is refused even with the setting", async (url, fault) => {
  expect(faultOf(url, true)).toMatch(fault);
  expect(await named(PUBLIC, true, url)).toBeNull();
});

test("a name for loopback needs the setting, and an answer that is no address is refused", async () => {
  expect(await named(["127.0.0.1"])).toBeNull();
  expect(await named(["127.0.0.1"], true)).toEqual(["127.0.0.1"]);
  expect(await named(["other.example"], true)).toBeNull();
});

test("a name is resolved once, and a literal never", async () => {
  const resolve = vi.fn(async () => PUBLIC);
  await pinnedAddresses(urlOf(PUBLIC[0]), false, resolve);
  await pinnedAddresses("https://hook.example:8443/", false, resolve);
  expect(resolve.mock.calls).toEqual([["hook.example"]]);
});
