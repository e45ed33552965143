// Which addresses a player may make the service call.
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";

export type Resolve = (hostname: string) => Promise<string[]>;

/** All other IPv6 space is special or unassigned, the old IPv4-compatible form included. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

/** Forms that carry an IPv4 address (mapped, NAT64, 6to4, Teredo) are special, whichever address they carry. */
function reachOf(address: string): "public" | "loopback" | "special" {
  if (!isIP(address) || !ipaddr.isValid(address)) return "special";
  const parsed = ipaddr.parse(address);
  const range = parsed.range();
  if (range === "loopback") return "loopback";
  return range === "unicast" && (parsed.kind() === "ipv4" || parsed.match(GLOBAL_IPV6)) ? "public" : "special";
}

function permits({ protocol }: URL, address: string, allowLoopback: boolean): boolean {
  const reach = reachOf(address);
  return reach === "loopback" ? allowLoopback : reach === "public" && protocol === "https:";
}

/** The addresses that a URL names without DNS. `URL` has already turned forms like 0x7f.1 into dotted decimals. */
function literalAddresses({ hostname }: URL): string[] | null {
  const host = hostname.replace(/^\[|\]$/g, "");
  if (isIP(host)) return [host];
  return /(^|\.)localhost\.*$/.test(host) ? ["127.0.0.1", "::1"] : null;
}

/** Why the URL cannot be used, as far as it shows without DNS; or null. */
export function faultOf(text: string, allowLoopback: boolean): string | null {
  if (!URL.canParse(text)) return "Not a URL";
  const url = new URL(text);
  const literal = literalAddresses(url);
  const isLocal = allowLoopback && literal?.every((address) => reachOf(address) === "loopback");
  if (url.protocol !== "https:" && !(url.protocol === "http:" && isLocal)) return "The URL must use HTTPS";
  if (url.username || url.password) return "The URL must not hold a user name or password";
  if (literal?.some((address) => !permits(url, address, allowLoopback))) return "The URL must have a public address";
  return null;
}

/** The only addresses that a request to the URL may connect to. Null if any of its addresses is forbidden. */
export async function pinnedAddresses(
  text: string,
  allowLoopback: boolean,
  resolve: Resolve,
): Promise<string[] | null> {
  if (faultOf(text, allowLoopback)) return null;
  const url = new URL(text);
  const addresses = literalAddresses(url) ?? (await resolve(url.hostname));
  return addresses.every((address) => permits(url, address, allowLoopback)) ? addresses : null;
}
