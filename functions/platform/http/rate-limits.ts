import { isIPv6 } from "node:net";
import { Problem } from "../problems.ts";
import type { Services } from "../services.ts";
import type { Access } from "./operation.ts";
import { rateCounter } from "./rate-counter.ts";

/** Requests a minute. A bot in hundreds of games, or a school behind one address, stays below them. */
export const RATE_LIMITS = { token: 6000, watch: 6000, "sign-up": 300, "sign-in": 150 };

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
export function networkOf(address: string): string {
  const mapped = /^::ffff:([\d.]+)$/i.exec(address)?.[1];
  if (mapped || !isIPv6(address)) return mapped ?? address;
  const [front = [], back = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...front, ...Array<string>(8 - front.length - back.length).fill("0"), ...back];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/**
 * Counts a request against its token, or else its address, and refuses it when that is over the limit.
 * Returns a write to await beside the request's own work.
 */
export function countRequest(services: Services, access: Access, address: string, token?: string) {
  if (!services.settings.rateLimit) return undefined;
  const kind = access === "sign-up" || access === "sign-in" ? access : token ? "token" : "watch";
  const limit = RATE_LIMITS[kind];
  const { retryAfter, sharing } = rateCounter(services)(
    `${kind} ${kind === "token" ? token : networkOf(address)}`,
    limit,
  );
  if (retryAfter === undefined) return sharing;
  const whose = kind === "token" ? "A token" : "An address";
  throw new Problem("rate-limited", `${whose} may make ${limit} such requests a minute`, { retryAfter });
}
