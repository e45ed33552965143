import type { Move } from "../terms.ts";
import type { Sight } from "../views/sight.ts";
import type { TableView } from "../views/view-schema.ts";

/** All that a bot knows: what the API would send its seat at its turn, and a source of chance. */
export interface BotInput extends Sight {
  /** Returns a number from 0 up to, but not including, 1. */
  random(): number;
}

/** Returns one of `view.you.legalMoves`. */
export type Bot = (input: BotInput) => Move;

export function choicesIn({ you }: TableView): [Move, ...Move[]] {
  const [first, ...others] = you?.legalMoves ?? [];
  if (!first) throw new Error("The bot is not on turn");
  return [first, ...others];
}
