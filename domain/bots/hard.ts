// The bot that counts cards. It guesses deals that agree with what it has seen, plays each of its moves out in the
// same deals, and takes the one that wins most. docs/authors/bots.md has its method and its results.
import { type Bot, choicesIn } from "./bot.ts";
import { cheapestOf } from "./normal.ts";
import { packedMove } from "./search/bits.ts";
import { dealer } from "./search/deal.ts";
import { DEPTH, trialFor } from "./search/trial.ts";

export const PLAYOUTS = 16_000;

/** The budget is counted in playouts, not in time, so that the same input always gives the same move. */
export const hardBot =
  (playouts = PLAYOUTS): Bot =>
  (input) => {
    const { view } = input;
    const moves = choicesIn(view);
    const trial = moves.length > 1 && trialFor(view);
    if (!trial) return cheapestOf(moves);

    const deal = dealer(input, DEPTH);
    let candidates = moves.map((move) => ({ move, packed: packedMove(move, view.row), wins: 0 }));
    // Successive halving: the weaker half drops out after each stage, and the rest share its playouts.
    const perStage = playouts / Math.ceil(Math.log2(moves.length));
    while (candidates.length > 1) {
      for (let spent = 0; spent < perStage; spent += candidates.length) {
        const guess = deal();
        for (const candidate of candidates) candidate.wins += trial.shareAt(trial.play(guess, candidate.packed));
      }
      candidates = candidates.sort((a, b) => b.wins - a.wins).slice(0, Math.ceil(candidates.length / 2));
    }
    return candidates[0]?.move ?? moves[0];
  };

export const hard: Bot = hardBot();
