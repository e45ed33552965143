// What the worker can be asked to do. A job only says where to look, so doing one twice or late does no harm.
import * as z from "zod";

export const Job = z.discriminatedUnion("type", [
  /** Do whatever is due in a game. With `redoFrom`, distrust what was written since that version. */
  z.object({ type: z.literal("game"), gameId: z.string(), redoFrom: z.int().optional() }),
  /** Make the move of a bot that searches, if the game is still at `version`. */
  z.object({ type: z.literal("bot"), gameId: z.string(), version: z.int() }),
  /** Tell the other players of a chat message. */
  z.object({ type: z.literal("chat"), gameId: z.string(), number: z.int() }),
  /** An account was deleted, or its autoplay changed. */
  z.object({ type: z.literal("player"), playerId: z.string() }),
  /** Try to deliver one notification. */
  z.object({ type: z.literal("delivery"), playerId: z.string(), channelId: z.string(), deliveryId: z.string() }),
  /** Queue the timers that will soon be due. */
  z.object({ type: z.literal("sweep") }),
]);
export type Job = z.infer<typeof Job>;

/** A queue message. With `due`, it comes from the timer of that time. */
export const WakeUp = z.object({ job: Job, due: z.string().optional() });
export type WakeUp = z.infer<typeof WakeUp>;

/** SQS delays a message by at most this long. */
export const LONGEST_DELAY_MS = 900_000;

/** How the worker is woken: through SQS and the log's stream on AWS, in process on one machine. */
export interface Queue {
  send(wakeUp: WakeUp, delayMs?: number): Promise<void>;
  /** A command was stored. */
  appended(gameId: string): void;
}

/** IAM cannot forbid an overwrite, so the worker logs this for one, and an alarm watches for it. */
export const LOG_ITEM_CHANGED = "log item changed";
