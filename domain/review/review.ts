// Finds a seat's clearest mistakes in a game that is over. docs/authors/bots.md explains the method.
import type { GameEvent } from "../events.ts";
import { evolve } from "../evolve.ts";
import type { Game } from "../game.ts";
import { moveIn } from "../history/commands.ts";
import type { GameExport } from "../history/export.ts";
import { seatAt } from "../table/seats.ts";
import type { Move } from "../terms.ts";
import { type Sight, seenBy } from "../views/sight.ts";
import { analyse, analyseWith, FIRST_LOOK, isSurelyWorse, judgementOf } from "./analyse.ts";
import { type Reason, reasonFor } from "./reason.ts";

export interface Mistake {
  /** The number of moves that were made before this one. */
  move: number;
  played: Move;
  better: Move;
  /** The share of the win that was given away: 0.05 is five points in a hundred. */
  loss: number;
  /** The standard error of `loss`. */
  margin: number;
}

export interface Finding {
  mistake: Mistake;
  reason: Reason | null;
}

export interface ReviewOptions {
  /** Called at the start, and after each of the seat's moves has been judged. */
  onProgress?(done: number, total: number): void;
}

const MOST_MISTAKES = 3;
const SMALLEST_LOSS = 0.02;

/** At most three clear mistakes of `seat` in a verified export, worst first. A game always gets the same ones. */
export const review = async (document: GameExport, seat: number, options?: ReviewOptions): Promise<Mistake[]> =>
  (await findingsOf(document, seat, options)).map(({ mistake }) => mistake);

/** The mistakes of `review`, each with its reason. */
export async function findingsOf(document: GameExport, seat: number, options: ReviewOptions = {}): Promise<Finding[]> {
  const lastSeat = document.seats.length - 1;
  if (!Number.isInteger(seat) || seat < 0 || seat > lastSeat) {
    throw new RangeError(`There is no seat ${seat}: choose 0 to ${lastSeat}.`);
  }
  const ownMoves = ownMovesOf(document.events, seat);

  const findings: Finding[] = [];
  options.onProgress?.(0, ownMoves.length);
  for (const [index, { before, played }] of ownMoves.entries()) {
    // A pause between moves lets the caller's program draw its progress and answer its users.
    await new Promise((resume) => setTimeout(resume));
    const finding = findingIn(seenBy(seat, { game: before, events: document.events }), played);
    if (finding) findings.push(finding);
    options.onProgress?.(index + 1, ownMoves.length);
  }
  return findings.sort((a, b) => b.mistake.loss - a.mistake.loss).slice(0, MOST_MISTAKES);
}

/** Null unless the move's loss is both large and certain. */
export function findingIn(sight: Sight, played: Move): Finding | null {
  if (!mayBeMistake(sight, played)) return null;
  const analysis = analyse(sight);
  const [best, own] = [analysis[0], judgementOf(played, analysis)];
  if (!best || !own) return null;
  const loss = best.share - own.share;
  if (loss < SMALLEST_LOSS || !isSurelyWorse(own, best)) return null;
  return {
    mistake: { move: sight.view.moves, played, better: best.move, loss, margin: own.margin },
    reason: reasonFor(best, own, sight.view.rules),
  };
}

/** Most moves are plainly good enough, and a first look spares them the whole analysis. */
function mayBeMistake(sight: Sight, played: Move): boolean {
  if (sight.view.you?.legalMoves.length === 1) return false;
  const look = analyseWith(sight, FIRST_LOOK);
  const [best, own] = [look[0], judgementOf(played, look)];
  return !!best && !!own && best.share - own.share + 2 * own.margin >= SMALLEST_LOSS;
}

/** The moves that the seat's occupant chose: not the clock's or a stand-in's, and none from before a fork. */
export function ownMovesOf(events: GameEvent[], seat: number) {
  let ownMoves: { before: Game; played: Move }[] = [];
  let game: Game | null = null;
  for (const event of events) {
    if (event.type === "gameForked") ownMoves = [];
    const played = moveIn(event);
    if (played && game?.turn?.seat === seat && !game.turn.expired && !seatAt(game, seat).absence) {
      ownMoves.push({ before: game, played });
    }
    game = evolve(game, event);
  }
  return ownMoves;
}
