// Ways to choose a move without looking at the table. None of them may solve many puzzles.
import { CHEAPEST_FIRST, cheapestOf } from "../../domain/bots/normal.ts";
import { SPECIALS } from "../../domain/rules/cards.ts";
import type { Move } from "../../domain/terms.ts";

/** It picks one of at least two legal moves. */
type Habit = (moves: Move[]) => Move | undefined;

const priceOf = (move: Move) =>
  CHEAPEST_FIRST.indexOf(move.type !== "switch" && "card" in move ? move.card : move.type);

const dearestOf: Habit = (moves) => moves.toSorted((a, b) => priceOf(a) - priceOf(b)).at(-1);

function preferring(kind: Move["type"], choose: Habit, otherwise: Habit): Habit {
  const isOfKind = ({ type }: Move) => type === kind;
  return (moves) => (moves.some(isOfKind) ? choose(moves.filter(isOfKind)) : otherwise(moves));
}

const highestNumberOr = (otherwise: Habit) => preferring("number", dearestOf, otherwise);

export const HABITS: Record<string, Habit> = {
  "the first move listed": (moves) => moves[0],
  "the last move listed": (moves) => moves.at(-1),
  "the second cheapest move": (moves) => cheapestOf(moves.filter((move) => move !== cheapestOf(moves))),
  "the dearest card": dearestOf,
  "the highest number, or else the cheapest card": highestNumberOr(cheapestOf),
  "the highest number, or else the dearest card": highestNumberOr(dearestOf),
  "a No!, or else the highest number": preferring("no", dearestOf, highestNumberOr(dearestOf)),
  ...Object.fromEntries(
    SPECIALS.map((card) => [`${card}, or else the cheapest card`, preferring(card, cheapestOf, cheapestOf)]),
  ),
};
