// The puzzle of each day. The days go through the set in order, and then begin again.
import * as z from "zod";
import type { Position } from "../game.ts";
import type { Move } from "../terms.ts";
import type { SeenEvent } from "../views/redact.ts";
import { seenBy } from "../views/sight.ts";
import type { TableView } from "../views/view-schema.ts";
import { PUZZLES } from "./set.ts";
import { replayed, SOLVER, type StoredPuzzle } from "./stored-game.ts";

export interface Puzzle {
  date: string;
  /** The table, with the solver on turn. */
  view: TableView;
  /** The game's events so far, as the solver's seat saw them. */
  events: SeenEvent[];
  /** It beats each other legal move by more than 0.03 of the win. */
  best: Move;
}

const DAY_MS = 86_400_000;

export const isDate = (text: unknown): boolean => z.iso.date().safeParse(text).success;

/** The whole game behind a day's puzzle, with the cards that the solver cannot see. */
export function puzzleGameOf(date: string): { position: Position; best: Move } {
  if (!isDate(date)) {
    throw new RangeError(
      `${JSON.stringify(date)} is not a date: write a day of the calendar as text, like "2027-01-31".`,
    );
  }
  // Before 1970 the index is negative, and counts from the end.
  return replayed(PUZZLES.at((Date.parse(date) / DAY_MS) % PUZZLES.length) as StoredPuzzle);
}

/** The puzzle of a date such as "2027-01-31". Anything else throws a `RangeError`. */
export function puzzleOf(date: string): Puzzle {
  const { position, best } = puzzleGameOf(date);
  return { date, ...seenBy(SOLVER.seat, position), best };
}
