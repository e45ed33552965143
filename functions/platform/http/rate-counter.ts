// Counts requests per minute across instances. Only a busy caller costs a write, so the count is approximate:
// each instance may let through one batch more than the limit.
import { LRUCache } from "lru-cache";
import { nowMs } from "../clock.ts";
import { derivedId } from "../ids.ts";
import { perService } from "../services.ts";

const WINDOW_MS = 60_000;
const BATCHES_PER_LIMIT = 30;

interface Tally {
  window: number;
  /** What all instances had counted when we last heard, with our own requests since. */
  total: number;
  unshared: number;
}

export interface Counted {
  /** Set when the caller is over the limit: the seconds until the next window. */
  retryAfter?: number;
  /** A write that must end before the answer goes out. It never fails. */
  sharing?: Promise<void>;
}

export const rateCounter = perService(({ store }) => {
  const tallies = new LRUCache<string, Tally>({ max: 50_000 });

  async function share(caller: string, tally: Tally): Promise<void> {
    const key = { pk: `rate#${derivedId([caller])}`, sk: String(tally.window) };
    const { unshared } = tally;
    tally.unshared = 0;
    // A lost count is no reason to refuse a move.
    const shared = await store.add(key, unshared, ((tally.window + 2) * WINDOW_MS) / 1000).catch(() => 0);
    tally.total = Math.max(tally.total, shared + tally.unshared);
  }

  return function count(caller: string, limit: number): Counted {
    const now = nowMs();
    const window = Math.floor(now / WINDOW_MS);
    const known = tallies.get(caller);
    const tally = known?.window === window ? known : { window, total: 0, unshared: 0 };
    tallies.set(caller, tally);
    if (tally.total >= limit) return { retryAfter: Math.ceil(((window + 1) * WINDOW_MS - now) / 1000) };
    tally.total += 1;
    tally.unshared += 1;
    return tally.unshared >= limit / BATCHES_PER_LIMIT ? { sharing: share(caller, tally) } : {};
  };
});
