import * as z from "zod";
import { inGroups } from "../all-of.ts";
import { nowMs, timeAt } from "../clock.ts";
import { jobKind, LONGEST_DELAY_MS, type WakeUp } from "./queue.ts";
import { noteSignOfLife } from "./uptime.ts";

export const SWEEP: WakeUp = { job: { type: "sweep" } };

/** Queues the timers that will soon be due. A schedule runs it. */
export const sweepJob = jobKind({
  type: SWEEP.job.type,
  fields: z.object({}),
  async run(services) {
    const { timers } = services;
    const near = [];
    for await (const timer of timers.all(timeAt(nowMs() + LONGEST_DELAY_MS))) near.push(timer);
    await inGroups(near, 50, ({ job, due }) => timers.enqueue(job, due));
    await noteSignOfLife(services);
  },
});
