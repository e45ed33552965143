// Jobs for later. The row makes a timer last; the delayed message makes it exact.
import { derivedId } from "../ids.ts";
import { Job, LONGEST_DELAY_MS, type Queue } from "../jobs.ts";
import type { Key, StateTable } from "./state-table.ts";

const PARTITION = "timers";

const timerKey = (job: Job, due: string): Key => ({ pk: PARTITION, sk: `${due}#${derivedId([Job.parse(job)])}` });

export function createTimers(state: StateTable, queue: Queue) {
  /** A timer that is too far off for the queue is left to a later sweep. */
  async function enqueue(job: Job, due: string): Promise<void> {
    const delay = Math.max(0, Date.parse(due) - Date.now());
    if (delay <= LONGEST_DELAY_MS) await queue.send({ job, due }, delay);
  }

  /** Soonest first: every timer, or those that are due by `until`. */
  async function* all(until?: string): AsyncGenerator<{ job: Job; due: string }> {
    for await (const { sk, data } of state.rows(PARTITION, { prefix: "", through: until }, Job)) {
      yield { job: data, due: sk.slice(0, sk.indexOf("#")) };
    }
  }

  return {
    enqueue,
    all,

    /** Runs the job at least once, at `due` (RFC 3339, as `toISOString` writes it) or after. */
    async set(job: Job, due = new Date().toISOString()): Promise<void> {
      await state.put(timerKey(job, due), job);
      await enqueue(job, due);
    },

    clear: (job: Job, due: string): Promise<void> => state.delete(timerKey(job, due)),
  };
}
