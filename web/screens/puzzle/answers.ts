// The answers that were given on this device, by the puzzle's date.
import { boolean, object, record, string } from "valibot";
import { isKept, read, stored } from "../../base/stored.ts";

const KEY = "puzzles";

/** `move` is spelled as in a stored puzzle. It `counts` for the streak if it was right, and made on the puzzle's day. */
const ANSWERS = record(string(), object({ move: string(), counts: boolean() }));

export const answers = stored(KEY, ANSWERS, {});

export const areAnswersKept = (): boolean => isKept(KEY);

/** A day's first answer stands, also if another tab has only just given it. */
export function keepAnswer(date: string, move: string, counts: boolean): void {
  answers.value = { [date]: { move, counts }, ...read(KEY, ANSWERS) };
}
