// Counts requests against their player, or against their address while no player is known.
import { isIP } from "node:net";
import { LRUCache } from "lru-cache";
import { type AllowanceName, count, requireAllowance, requireAndCount } from "../allowances.ts";
import type { Caller } from "../caller.ts";
import { perService, type Services } from "../services.ts";
import type { Operation } from "./operation.ts";

/** An answer costs one more work point for each this many bytes. */
export const BYTES_PER_POINT = 4000;

/** A work point is about a millionth of a dollar on AWS, beyond the price of a bare request. */
export const workOf = ({ work, method }: Operation): number => work ?? (method === "get" ? 2 : 10);

/** One subscriber holds a whole IPv6 /64, so that counts as one address. */
export function networkOf(address: string): string {
  const mapped = /^::ffff:([\d.]+)$/i.exec(address)?.[1];
  if (mapped || isIP(address) !== 6) return mapped ?? address;
  const [front = [], back = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...front, ...Array<string>(8 - front.length - back.length).fill("0"), ...back];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(":");
}

/** The players of tokens that have been valid here. A token only names its player, so it is not believed before. */
const owners = perService(() => new LRUCache<string, string>({ max: 20_000 }));

/** The counting of one request. It throws `rate-limited` at once if it can, before anything is read. */
export function meterRequest(services: Services, operation: Operation, address: string, token?: string) {
  const network = networkOf(address);
  const writes: (Promise<void> | undefined)[] = [];
  let payer: string | undefined;

  function charge(name: AllowanceName, subject: string): void {
    writes.push(
      requireAndCount(services, name, subject),
      requireAndCount(services, "workPerDay", subject, workOf(operation)),
    );
    payer = subject;
  }

  const ignoresToken = operation.access === "sign-up" || operation.access === "sign-in";
  const owner = token && owners(services).get(token);
  if (operation.access === "sign-in") charge("signInsPerMinute", network);
  else if (operation.access === "sign-up") {
    charge("signUpsPerMinute", network);
    writes.push(requireAndCount(services, "signUpsPerDay", network));
  } else if (!token) charge("anonymousRequestsPerMinute", network);
  else if (owner) charge("requestsPerMinute", owner);
  else requireAllowance(services, "anonymousRequestsPerMinute", network);

  return {
    identified({ playerId }: Caller): void {
      if (!token || owner) return;
      owners(services).set(token, playerId);
      charge("requestsPerMinute", playerId);
    },

    /** Each made-up token would have a limit of its own, so it counts against the address. */
    tokenRefused(): void {
      if (!token || ignoresToken) return;
      owners(services).delete(token);
      writes.push(count(services, "anonymousRequestsPerMinute", network));
    },

    addWork(points: number): void {
      if (payer) writes.push(count(services, "workPerDay", payer, points));
    },

    /** Resolves once the counts that are due have been shared. */
    shared: () => Promise.all(writes),
  };
}

export type Meter = ReturnType<typeof meterRequest>;
