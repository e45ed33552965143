// When the service last came back from downtime. Each sweep leaves a sign of life, and a long gap is downtime.
import * as z from "zod";
import { secondsAfter } from "../../../domain/time.ts";
import { hasPassed, now, timeAt } from "../clock.ts";
import type { Services } from "../services.ts";

const KEY = { pk: "service", sk: "uptime" };

/** On AWS a sweep runs every ten minutes, so this is two missed ones. */
const DOWNTIME_SECONDS = 25 * 60;

const Uptime = z.object({ seenAt: z.string(), backAt: z.string().nullable() });
type Uptime = z.infer<typeof Uptime>;

const wasDown = ({ seenAt }: Uptime) => hasPassed(secondsAfter(seenAt, DOWNTIME_SECONDS));

const seenNow = (uptime?: Uptime): Uptime => ({
  seenAt: now(),
  backAt: uptime && wasDown(uptime) ? now() : (uptime?.backAt ?? null),
});

/** If the write loses a race, another process has just left the same sign. */
export async function noteSignOfLife({ state }: Services): Promise<void> {
  const known = await state.getOrDiscard(KEY, Uptime);
  await state.replace(KEY, known, seenNow(known?.data));
}

/** For a restore, and for a server that starts alone: the next look at the uptime counts as a return. */
export const noteDowntime = ({ state }: Services) => state.put(KEY, { seenAt: timeAt(0), backAt: null });

/** A timer can fire before the first sweep after an outage, so this notices a gap too. */
export async function lastReturn({ state }: Services): Promise<string | null> {
  const known = await state.getOrDiscard(KEY, Uptime);
  if (!known || !wasDown(known.data)) return known?.data.backAt ?? null;
  const uptime = seenNow(known.data);
  await state.replace(KEY, known, uptime);
  return uptime.backAt;
}
