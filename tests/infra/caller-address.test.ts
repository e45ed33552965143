import { expect, it } from "vitest";
import { callerAddress, ORIGIN_SECRET_HEADER } from "../../functions/platform/http/caller-address.ts";

const SOURCE = "192.0.2.1";
const headers = (viewer, secret) => ({ "cloudfront-viewer-address": viewer, [ORIGIN_SECRET_HEADER]: secret });

it.each([
  ["198.51.100.10:46532", "198.51.100.10"],
  ["2001:db8:0:0:0:0:0:7:443", "2001:db8:0:0:0:0:0:7"],
  ["2001:db8::7:443", "2001:db8::7"],
  ["[2001:db8::7]:443", "2001:db8::7"],
  ["198.51.100.10", SOURCE],
  ["198.51.100:1", SOURCE],
  ["198.51.100.10:1,198.51.100.11:1", SOURCE],
  [undefined, SOURCE],
])("beside the secret, the viewer %s counts as %s", (viewer, address) => {
  expect(callerAddress(headers(viewer, "secret"), SOURCE, "secret")).toBe(address);
});

it.each([
  ["wrong", "secret"],
  [undefined, "secret"],
  [undefined, undefined],
  ["", ""],
])("a claimed address is ignored when %j is sent and %j expected", (sent, secret) => {
  expect(callerAddress(headers("198.51.100.10:1", sent), SOURCE, secret)).toBe(SOURCE);
});
