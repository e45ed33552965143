// Compares one move with the one that the hard bot prefers. It gets only what the seat could see, as a bot does.
import type { BotInput } from "../bots/bot.ts";
import { hardBot } from "../bots/hard.ts";
import { packedMove } from "../bots/search/bits.ts";
import { dealer } from "../bots/search/deal.ts";
import { DEPTH, trialFor } from "../bots/search/trial.ts";
import { seededRandom } from "../seeded-random.ts";
import type { Move } from "../terms.ts";

export interface Comparison {
  better: Move;
  /** The share of the win that was given away: 0.05 is five points in a hundred. */
  loss: number;
  /** The standard error of `loss`. */
  margin: number;
}

const pickBest = hardBot(8000);
const SAMPLES = 24;
const DEALS_PER_SAMPLE = 90;

/** Null if the played move is the bot's choice too, or if the moves cannot be told apart. */
export function compareWithBest(played: Move, { view, events }: Omit<BotInput, "random">): Comparison | null {
  const trial = view.you?.legalMoves.length !== 1 && trialFor(view);
  if (!trial) return null;
  // The seed holds nothing of the shuffle, or hidden cards would change the verdict.
  const input = { view, events, random: seededRandom(`review ${view.moves}`) };
  const better = pickBest(input);
  const [packedBetter, packedPlayed] = [packedMove(better, view.row), packedMove(played, view.row)];
  if (packedBetter === packedPlayed) return null;

  // The bot's move looks too good in the deals that it was picked by, so the gap is measured in new ones. All deals of
  // one dealer share its guesses about the other hands. Each sample therefore has a dealer of its own, which makes the
  // samples independent.
  const gaps = Array.from({ length: SAMPLES }, () => {
    const deal = dealer(input, DEPTH);
    let gap = 0;
    for (let count = 0; count < DEALS_PER_SAMPLE; count++) {
      const guess = deal();
      gap += trial.shareAt(trial.play(guess, packedBetter)) - trial.shareAt(trial.play(guess, packedPlayed));
    }
    return gap / DEALS_PER_SAMPLE;
  });
  const loss = sumOf(gaps) / SAMPLES;
  const variance = sumOf(gaps.map((gap) => (gap - loss) ** 2)) / (SAMPLES - 1);
  return { better, loss, margin: Math.sqrt(variance / SAMPLES) };
}

const sumOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
