// A game's state, packed so small that it fits one write unit together with a move.
import { deflateSync, inflateSync } from "node:zlib";
import * as z from "zod";
import { Game } from "../../../domain/game.ts";
import type { LogItem } from "./log-item.ts";

/** Raise this when the fold changes: older checkpoints are then passed over. */
const CHECKPOINT_FORMAT = 1;

const Checkpoint = z.object({ format: z.literal(CHECKPOINT_FORMAT), game: Game });

/**
 * Text that every checkpoint repeats. zlib refuses a checkpoint that was packed with another dictionary, so this must
 * never change, also not when `Game` gains a field.
 */
const dictionary = Buffer.from(
  [
    ',"version":,"moves":,"status":,"createdAt":,"updatedAt":,"forkedAt":,"visibility":,"rules":,"turnSeconds":',
    ',"practice":,"commitment":,"secret":,"seats":,"round":,"row":,"pile":,"discards":,"turn":,"help":,"lastRound":',
    ',"winners":{"playerId":null,"external":false,"bot":null,"heldFor":null,"entropy":[],"absence":null,"timeouts":0',
    ',"score":0,"no":false,"hand":[],"rounds":0,"helpGiven":0,"helpFailed":0}',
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
