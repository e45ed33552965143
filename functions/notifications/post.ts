// The service's only request to an address that a player chose.
import { Resolver } from "node:dns/promises";
import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { pinnedAddresses, type Resolve } from "./address-guard.ts";
import { TIMEOUT_MS } from "./backoff.ts";
import type { Outcome } from "./deliveries.ts";

export interface Outgoing {
  headers: Record<string, string>;
  body: Buffer;
}

/** Not `dns.lookup`: it cannot be cancelled, and a few slow names would fill Node's thread pool for everyone. */
async function resolveByDns(hostname: string, signal: AbortSignal): Promise<string[]> {
  const resolver = new Resolver({ timeout: 1000, tries: 2 });
  signal.addEventListener("abort", () => resolver.cancel());
  const answers = await Promise.allSettled([resolver.resolve4(hostname), resolver.resolve6(hostname)]);
  return answers.flatMap((answer) => (answer.status === "fulfilled" ? answer.value : []));
}

/** Never throws. It follows no redirect, and hangs up once it has the status, so no answer's body is read. */
export async function post(
  url: string,
  outgoing: Outgoing,
  allowLoopback: boolean,
  resolve?: Resolve,
): Promise<Outcome> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const addresses = await pinnedAddresses(url, allowLoopback, resolve ?? ((name) => resolveByDns(name, signal)));
    if (!addresses) return { status: null, error: "address-refused" };
    return { status: await statusFrom(new URL(url), addresses, outgoing, signal), error: null };
  } catch {
    return { status: null, error: signal.aborted ? "timeout" : "unreachable" };
  }
}

function statusFrom(url: URL, addresses: string[], { headers, body }: Outgoing, signal: AbortSignal) {
  const pinned = addresses.map((address) => ({ address, family: isIP(address) }));
  const [first] = pinned;
  if (!first) throw new Error("The name has no address");
  // The socket gets the addresses that were checked, while TLS still verifies the URL's name.
  const lookup: LookupFunction = (_name, { all }, done) =>
    setImmediate(() => (all ? done(null, pinned) : done(null, first.address, first.family)));

  return new Promise<number>((resolve, reject) => {
    const request = (url.protocol === "https:" ? httpsRequest : httpRequest)(url, {
      method: "POST",
      headers: { ...headers, "content-length": body.length, "user-agent": "help-game" },
      agent: false,
      lookup,
      signal,
    });
    request.on("response", (response) => {
      resolve(response.statusCode ?? 0);
      response.destroy();
    });
    request.on("error", reject);
    // An answer of 101 closes the request with neither a response nor an error.
    request.on("close", () => reject(new Error("Closed without an answer")));
    request.end(body);
  });
}
