// Why one move is better than another, as far as the measured chances of the round show it.
import { type Card, SPECIALS } from "../rules/cards.ts";
import type { Move, Rules } from "../terms.ts";
import type { JudgedMove } from "./analyse.ts";

type Ending = keyof JudgedMove["round"];

/** The round ends this way `better` times in `outOf` after the better move, and `worse` times after the other. */
export interface Reason {
  ending: Ending;
  better: number;
  worse: number;
  outOf: 10 | 100;
  /** A special card that only the worse move spends. */
  kept: (typeof SPECIALS)[number] | null;
}

/** Two chances of a whole analysis can differ by about a hundredth through luck alone. */
const SMALLEST_DIFFERENCE = 0.03;

/** Two differences are about as large if neither is more than this many times the other. */
const ABOUT = 1.5;

/**
 * Takes two entries of one whole analysis. It is null unless the better move also scores more often: a move can be
 * better for whom else it lets score, and less of one danger is no reason if it brings as much of the other.
 */
export function reasonFor(better: JudgedMove, worse: JudgedMove, rules: Rules): Reason | null {
  const gain = better.round.scores - worse.round.scores;
  if (better.share <= worse.share || gain < SMALLEST_DIFFERENCE) return null;

  const avoided = (danger: Ending) => worse.round[danger] - better.round[danger];
  // A helper who scores anyway has nothing to fear from being asked.
  const danger = !rules.helperScores && avoided("cannotHelp") > avoided("stuck") ? "cannotHelp" : "stuck";
  // A danger is the reason only if it is about as large as the gain. A much larger one has rounds in it that cost no
  // point, as when the seat is stuck with nobody to ask, and so scores alone.
  const isCause = avoided(danger) >= Math.max(SMALLEST_DIFFERENCE, gain / ABOUT) && avoided(danger) <= gain * ABOUT;
  const ending = isCause ? danger : "scores";
  const kept = SPECIALS.find((card) => spends(worse.move, card) && !spends(better.move, card)) ?? null;
  return { ending, ...inRounds(better.round[ending], worse.round[ending]), kept };
}

const spends = (move: Move, card: Card) => move.type === card || ("card" in move && move.card === card);

/** Tenths are easier to picture, but only where rounding keeps the difference, and makes nothing "never" or "always". */
function inRounds(better: number, worse: number) {
  const outOf = (rounds: 10 | 100) => ({
    better: Math.round(better * rounds),
    worse: Math.round(worse * rounds),
    outOf: rounds,
  });
  const tenths = outOf(10);
  const stretch = (tenths.better - tenths.worse) / 10 / (better - worse);
  const isFair = Math.abs(stretch - 1) <= 0.25 && [tenths.better, tenths.worse].every((count) => count % 10 > 0);
  return isFair ? tenths : outOf(100);
}
