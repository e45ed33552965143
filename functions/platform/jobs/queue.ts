// What the worker can be asked to do. A job only says where to look, so doing one twice or late does no harm.
import * as z from "zod";
import type { Services } from "../services.ts";

/** Its fields are hashed into its timer's key, so always write those of one type in the same order. */
export const Job = z.looseObject({ type: z.string() });
export type Job = z.infer<typeof Job>;

export interface JobKind<Fields = unknown> {
  /** It is stored in timers and messages, so it never changes. */
  type: string;
  fields: z.ZodType<Fields>;
  /** On one machine each lane has its own room, so that a slow search or receiver holds up no game. */
  lane?: "games" | "searches";
  /** Whose job it is. On one machine, one subject takes only a share of its lane. */
  subjectOf?(job: Fields): string;
  /** Throws when the job must be tried again. */
  run(services: Services, job: Fields): Promise<void>;
}

/** Gives `run` the type of the job's own fields. */
export const jobKind = <Fields>(definition: JobKind<Fields>) => definition as JobKind;

/** A queue message. With `due`, it comes from the timer of that time. `failures` counts the attempts so far. */
export const WakeUp = z.object({ job: Job, due: z.string().optional(), failures: z.int().optional() });
export type WakeUp = z.infer<typeof WakeUp>;

/** SQS delays a message by at most this long. */
export const LONGEST_DELAY_MS = 900_000;

/** How the worker is woken: through SQS and the log's stream on AWS, in process on one machine. */
export interface Queue {
  send(wakeUp: WakeUp, delayMs?: number): Promise<void>;
  /** Sets a wake-up aside for the operator, after its last attempt. */
  sendDeadLetter(wakeUp: WakeUp): Promise<void>;
  /**
   * A command was stored. With `lookAgainMs` it is not known yet, and the worker looks a second time. On AWS the log's
   * stream wakes the worker, and this does nothing.
   */
  appended(gameId: string, lookAgainMs?: number): void;
}

/** IAM cannot forbid an overwrite, so the worker logs this for one, and an alarm watches for it. */
export const LOG_ITEM_CHANGED = "log item changed";
