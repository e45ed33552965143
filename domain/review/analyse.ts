// Judges every legal move of a position, by what the seat on turn can see. docs/authors/bots.md explains the method.
import { packedMove } from "../bots/search/bits.ts";
import { dealer } from "../bots/search/deal.ts";
import { DEPTH, trialFor } from "../bots/search/trial.ts";
import { seededRandom } from "../seeded-random.ts";
import type { Move } from "../terms.ts";
import type { Sight } from "../views/sight.ts";

export interface JudgedMove {
  move: Move;
  /** The share of the win to expect after this move. */
  share: number;
  /** The standard error of the gap to the best move, and 0 for that one. */
  margin: number;
  /** The chances of how this round ends for the seat. They can overlap. */
  round: { scores: number; stuck: number; cannotHelp: number };
}

export interface Search {
  /** How many independent samples are taken: at least two. With few, the margins are rough. */
  samples?: number;
  /** Each move is played out in this many deals of each sample. */
  dealsPerSample?: number;
  /** Another seed gives other deals. It must hold nothing that is hidden from the seat. */
  seed?: string;
  /** Called after each sample. */
  onProgress?(done: number, total: number): void;
}

/** A tenth of the deals: enough to see whether a position deserves the whole analysis. */
export const FIRST_LOOK: Search = { samples: 8, dealsPerSample: 60, seed: "first look" };

/** Every legal move, best first. The list is empty if the seat is not on turn, or the search cannot judge. */
export const analyse = (sight: Sight): JudgedMove[] => analyseWith(sight, {});

/** `analyse` with another budget, other deals or a report of its progress. */
export function analyseWith({ view, events }: Sight, search: Search): JudgedMove[] {
  const { samples = 32, dealsPerSample = 150, seed = "analysis", onProgress } = search;
  const { you } = view;
  const trial = you?.legalMoves.length ? trialFor(view) : null;
  if (!you || !trial) return [];

  const random = seededRandom(`${seed} ${view.moves}`);
  const tallies = you.legalMoves.map((move) => ({
    move,
    packed: packedMove(move, view.row),
    shares: [] as number[],
    ended: 0,
    scores: 0,
    stuck: 0,
    cannotHelp: 0,
  }));
  for (let sample = 1; sample <= samples; sample++) {
    // All deals of one dealer share its guesses about the other hands. Each sample therefore has a dealer of its own,
    // which makes the samples independent.
    const deal = dealer({ view, events, random }, DEPTH);
    const sums = new Float64Array(tallies.length);
    for (let count = 0; count < dealsPerSample; count++) {
      const guess = deal();
      for (const [index, tally] of tallies.entries()) {
        const end = trial.play(guess, tally.packed);
        sums[index] = (sums[index] ?? 0) + trial.shareAt(end);
        if (end.scorers === 0) continue;
        tally.ended += 1;
        if (end.scorers & (1 << you.seat)) tally.scores += 1;
        if (end.asker === you.seat) tally.stuck += 1;
        if (end.helper === you.seat) tally.cannotHelp += 1;
      }
    }
    for (const [index, { shares }] of tallies.entries()) shares.push((sums[index] ?? 0) / dealsPerSample);
    onProgress?.(sample, samples);
  }

  const deals = samples * dealsPerSample;
  // A playout stops where the pile would be reshuffled. If many do, they say too little about the round's end.
  if (tallies.some(({ ended }) => ended < deals * 0.75)) return [];
  const [best] = tallies.sort((a, b) => meanOf(b.shares) - meanOf(a.shares));
  return tallies.map(({ move, shares, scores, stuck, cannotHelp }) => ({
    move,
    share: meanOf(shares),
    margin: standardErrorOf(shares.map((share, sample) => (best?.shares[sample] ?? 0) - share)),
    round: { scores: scores / deals, stuck: stuck / deals, cannotHelp: cannotHelp / deals },
  }));
}

const meanOf = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function standardErrorOf(values: number[]): number {
  const mean = meanOf(values);
  return Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2)) / (values.length - 1));
}

/** The best move is often best only by chance, so a gap counts only from this many standard errors on. */
const SURE = 3;

export const isSurelyWorse = (other: JudgedMove, best: JudgedMove): boolean =>
  best.share - other.share > SURE * other.margin;

/** A gap below one point would not show in whole percents. */
const SMALLEST_GAP = 0.01;

/** An analysis in groups of moves that the search cannot tell apart, best first. Each has its first move's share. */
export function equalsIn(analysis: JudgedMove[]): { share: number; moves: JudgedMove[] }[] {
  const [first] = analysis;
  if (!first) return [];
  // Both margins are of gaps to the best move, so the gap between these two has the errors of both.
  const last = analysis.findLastIndex(
    ({ share, margin }) => first.share - share <= Math.max(SMALLEST_GAP, SURE * Math.hypot(margin, first.margin)),
  );
  const moves = analysis.slice(0, last + 1);
  return [{ share: first.share, moves }, ...equalsIn(analysis.slice(moves.length))];
}

const keyOf = (move: Move) => [move.type, "card" in move && move.card, "position" in move && move.position].join();

/** The entry of an analysis that is about `move`. */
export const judgementOf = (move: Move, analysis: JudgedMove[]): JudgedMove | undefined =>
  analysis.find((judged) => keyOf(judged.move) === keyOf(move));
