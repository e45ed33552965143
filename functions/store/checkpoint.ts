// A game's state, packed so small that it fits one write unit together with a move.
import { deflateSync, inflateSync } from "node:zlib";
import * as z from "zod";
import { Game } from "../../domain/game.ts";
import { FREE_SEAT } from "../../domain/seats.ts";
import type { LogItem } from "./log-item.ts";

/** Raise this when the fold changes: older checkpoints are then passed over. */
const CHECKPOINT_FORMAT = 1;

const Checkpoint = z.object({ format: z.literal(CHECKPOINT_FORMAT), game: Game });

/** Text that every checkpoint repeats. zlib refuses a checkpoint that was packed with another dictionary. */
const dictionary = Buffer.from(
  [
    ...Object.keys(Game.shape).map((field) => `,"${field}":`),
    JSON.stringify(FREE_SEAT),
    '{"format":1,"game":"playing","unlisted",{"pointsToWin":3,"helperScores":false},{"card":"switch","value":"zap"',
    '{"seat":0,"step":"play","deadline":"","extended":false,"expired":false}',
    '{"reason":"help-failed","asker":0,"helper":1,"scorers":[',
  ].join(""),
);

export const packCheckpoint = (game: Game): Uint8Array =>
  deflateSync(JSON.stringify({ format: CHECKPOINT_FORMAT, game }), { dictionary });

/** The game before an item, or null. A checkpoint is disposable: an unreadable one is no error. */
export function unpackCheckpoint({ checkpoint, version }: LogItem): Game | null {
  if (!checkpoint) return null;
  try {
    const { game } = Checkpoint.parse(JSON.parse(inflateSync(checkpoint, { dictionary }).toString()));
    return game.version === version - 1 ? game : null;
  } catch {
    return null;
  }
}
