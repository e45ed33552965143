import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { StoreUnavailable } from "./store/port.ts";

const MAX_ATTEMPTS = 50;

/** Of writers who retry in step, only one wins each round. So after a few quick tries, each pauses at random. */
const QUICK_ATTEMPTS = 4;
const LONGEST_PAUSE_MS = 200;

/** What an attempt returns when another writer came between its read and its conditional write. */
export const LOST_RACE = Symbol("lost race");

/** Repeats a read and a conditional write until the write wins. `subject` names what is changed, for the error. */
export async function retryRace<Result>(
  subject: string,
  attempt: () => Promise<Result | typeof LOST_RACE>,
): Promise<Result> {
  for (let count = 0; count < MAX_ATTEMPTS; count++) {
    if (count >= QUICK_ATTEMPTS) await sleep(randomInt(Math.min(2 ** count, LONGEST_PAUSE_MS)));
    const result = await attempt();
    if (result !== LOST_RACE) return result;
  }
  throw new StoreUnavailable(`${subject} is being changed by too many requests at once`);
}
