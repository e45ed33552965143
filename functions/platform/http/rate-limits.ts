// Counts requests against their player, or against their address while no player is known.
import { isIP } from "node:net";
import { LRUCache } from "lru-cache";
import { type Allowance, count, isUsedUp, requireAllowance, requireAndCount, WORK_CAPS } from "../allowances.ts";
import { type Caller, Scope } from "../caller.ts";
import { defineCaps } from "../caps.ts";
import { perService, type Services } from "../services.ts";
import type { Operation, Reserve } from "./operation.ts";

export const REQUEST_CAPS = defineCaps({
  requestsPerMinute: { most: 6000, of: "requests a minute for a player, with all their tokens" },
  anonymousRequestsPerMinute: { most: 6000, of: "requests a minute without a valid token from an address" },
  signInsPerMinute: { most: 150, of: "sign-ins a minute from an address" },
  signUpsPerMinute: { most: 300, of: "sign-ups a minute from an address" },
  signUpsPerDay: { most: 2000, of: "sign-ups a day from an address" },
});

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

/**
 * A token is refused once this portion of its player's requests or work points is used. So no app can use up what the
 * player needs on their own devices, and none that only reads what their bot needs.
 */
export const PORTIONS: Record<Scope, number> = { read: 0.5, play: 0.9, manage: 1 };

/** The scopes that have each reserve. Each has its own, so that an app cannot empty the player's. */
export const RESERVES: Record<Reserve, Scope[]> = { playing: ["play", "manage"], revoking: ["manage"] };

/** A player with the widest scope of their token, or an address. */
interface Payer {
  subject: string;
  scope?: Scope;
}

/** The players of tokens that have been valid here. A token only names its player, so it is not believed before. */
const owners = perService(() => new LRUCache<string, Payer>({ max: 20_000 }));

const portionOf = ({ scope }: Payer) => (scope ? PORTIONS[scope] : 1);

const hasReserve = ({ scope }: Payer, reserve?: Reserve) => reserve && scope && RESERVES[reserve].includes(scope);

/** The allowance that a request's work points come from. It throws `rate-limited` if none has any left. */
function fundsOf(services: Services, payer: Payer, reserve?: Reserve): [Allowance, string] {
  const { subject, scope } = payer;
  if (hasReserve(payer, reserve) && isUsedUp(services, WORK_CAPS.workPerDay, subject, portionOf(payer))) {
    const holder = `${subject} ${scope} ${reserve}`;
    requireAllowance(services, WORK_CAPS.reservePerDay, holder);
    return [WORK_CAPS.reservePerDay, holder];
  }
  requireAllowance(services, WORK_CAPS.workPerDay, subject, portionOf(payer));
  return [WORK_CAPS.workPerDay, subject];
}

/** The counting of one request. It throws `rate-limited` at once if it can, before anything is read. */
export function meterRequest(services: Services, operation: Operation, address: string, token?: string) {
  const network = networkOf(address);
  const writes: (Promise<void> | undefined)[] = [];
  let payer: Payer | undefined;
  let funds: [Allowance, string] | undefined;

  /** Only a request's first points can be refused. So one that costs none works all day. */
  function addWork(points: number, reserve?: Reserve): void {
    if (!payer || points === 0) return;
    funds ??= fundsOf(services, payer, reserve);
    writes.push(count(services, ...funds, points));
  }

  function charge(cap: Allowance, who: Payer): void {
    payer = who;
    // Counted apart, since a flood on many instances can overshoot its portion, and revoking is what ends it.
    const isRevoking = operation.reserve === "revoking" && hasReserve(who, "revoking");
    const subject = isRevoking ? `${who.subject} revoking` : who.subject;
    requireAllowance(services, cap, subject, portionOf(who));
    writes.push(count(services, cap, subject));
    addWork(workOf(operation), operation.reserve);
  }

  const ignoresToken = operation.access === "sign-up" || operation.access === "sign-in";
  const owner = token && owners(services).get(token);
  if (operation.access === "sign-in") charge(REQUEST_CAPS.signInsPerMinute, { subject: network });
  else if (operation.access === "sign-up") {
    charge(REQUEST_CAPS.signUpsPerMinute, { subject: network });
    writes.push(requireAndCount(services, REQUEST_CAPS.signUpsPerDay, network));
  } else if (!token) charge(REQUEST_CAPS.anonymousRequestsPerMinute, { subject: network });
  else if (owner) charge(REQUEST_CAPS.requestsPerMinute, owner);
  else requireAllowance(services, REQUEST_CAPS.anonymousRequestsPerMinute, network);

  return {
    addWork,

    /** Who is known to have sent the request. Each scope counts apart, so that no app can block its player. */
    sender: (): string => (payer?.scope ? `${payer.subject} ${payer.scope}` : network),

    identified({ playerId, scopes }: Caller): void {
      if (!token || owner) return;
      const player = { subject: playerId, scope: Scope.options.findLast((scope) => scopes.includes(scope)) };
      owners(services).set(token, player);
      charge(REQUEST_CAPS.requestsPerMinute, player);
    },

    /** Each made-up token would have a limit of its own, so it counts against the address. */
    tokenRefused(): void {
      if (!token || ignoresToken) return;
      owners(services).delete(token);
      writes.push(count(services, REQUEST_CAPS.anonymousRequestsPerMinute, network));
    },

    /** The work is done by now, so the points for the answer's size are never refused. */
    answered(size: number): void {
      if (!payer) return;
      funds ??= [WORK_CAPS.workPerDay, payer.subject];
      addWork(Math.floor(size / BYTES_PER_POINT));
    },

    /** Resolves once the counts that are due have been shared. */
    shared: () => Promise.all(writes),
  };
}

export type Meter = ReturnType<typeof meterRequest>;
