// Tries a move in a guessed deal. The hard bot and the analysis of a position both judge moves this way.
import type { TableView } from "../../views/view-schema.ts";
import { instinct } from "./instinct.ts";
import { Playout } from "./playout.ts";
import { prospectsOf } from "./prospects.ts";

/** A playout ends with its round, or after this many cards. */
export const DEPTH = 40;

export interface Trial {
  /** Plays a packed move and the rest of the round in a deal. The table that it returns is good until the next call. */
  play(deal: Playout, move: number): Playout;
  /** The share of the win to expect from a table that has been played out. */
  shareAt(end: Playout): number;
}

/** Null where trials cannot tell moves apart: with an empty pile, or nothing left to play for. */
export function trialFor(view: TableView): Trial | null {
  if (view.drawPile === 0) return null;
  const prospects = prospectsOf(view);
  if (prospects.every((share) => share === prospects[0])) return null;

  const playout = new Playout(view.rules);
  return {
    play(deal, move) {
      playout.copyFrom(deal);
      playout.make(move);
      while (playout.scorers === 0 && playout.drawn < playout.pile.length) {
        playout.make(playout.seat === view.you?.seat ? instinct(playout) : playout.cheapest());
      }
      return playout;
    },
    shareAt: ({ scorers }) => prospects[scorers] ?? 0,
  };
}
