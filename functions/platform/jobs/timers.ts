// Jobs for later. The row makes a timer last; the delayed message makes it exact.

import { now, nowMs } from "../clock.ts";
import { derivedId } from "../ids.ts";
import type { State } from "../store/state.ts";
import type { Key } from "../store/state-row.ts";
import type { Queue } from "./queue.ts";
import { Job, LONGEST_DELAY_MS } from "./queue.ts";

const PARTITION = "timers";

const timerKey = (job: Job, due: string): Key => ({ pk: PARTITION, sk: `${due}#${derivedId([Job.parse(job)])}` });

export function createTimers(state: State, queue: Queue) {
  /** A timer that is too far off for the queue is left to a later sweep. */
  async function enqueue(job: Job, due: string): Promise<void> {
    const delay = Math.max(0, Date.parse(due) - nowMs());
    if (delay <= LONGEST_DELAY_MS) await queue.send({ job, due }, delay);
  }

  /** Stores a timer without its message. It fires once a sweep or `enqueue` has queued it. */
  const keep = (job: Job, due: string): Promise<void> => state.put(timerKey(job, due), job);

  return {
    enqueue,
    keep,

    /** Runs the job at least once, at `due` or after. */
    async set(job: Job, due = now()): Promise<void> {
      await keep(job, due);
      await enqueue(job, due);
    },

    clear: (job: Job, due: string): Promise<void> => state.delete(timerKey(job, due)),

    /** Soonest first: every timer, or those that are due by `until`. */
    async *all(until?: string): AsyncGenerator<{ job: Job; due: string }> {
      for await (const { sk, data } of state.rows(PARTITION, { prefix: "", through: until }, Job)) {
        yield { job: data, due: sk.slice(0, sk.indexOf("#")) };
      }
    },
  };
}

export type Timers = ReturnType<typeof createTimers>;
