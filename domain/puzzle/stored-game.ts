// A puzzle is stored as the seed of its game and every move that leads to it. So it rests on the rules and the shuffle
// alone, which never change for a stored game, and on no bot.
import { accepted, createGame, decide } from "../decide.ts";
import type { Game, Position } from "../game.ts";
import { CARDS } from "../rules/cards.ts";
import { legalMoves } from "../rules/legal-moves.ts";
import { HOST_SEAT } from "../table/seats.ts";
import type { BotLevel, Move } from "../terms.ts";
import { LONGEST_TURN_SECONDS } from "../time.ts";

/** `moves` and `best` are written as `spelled` writes them. */
export type StoredPuzzle = readonly [seed: number, seats: number, moves: string, best: string];

export const SOLVER = { seat: HOST_SEAT, playerId: "solver" };

/** Time stands still in a puzzle's game. */
const TIME = "2026-01-01T00:00:00.000Z";

/** One for each of `CARDS`. */
const LETTERS = "123456789abxszn";

/** A move is the letter of its card, but for an X or a Switch that is played, which say where it goes. */
export function spelled(move: Move): string {
  if (move.type === "x") return `X${move.position}`;
  const letter = LETTERS.charAt(CARDS.indexOf("card" in move ? move.card : move.type));
  return move.type === "switch" ? `S${letter}${move.position}` : letter;
}

export function dealt(seed: number, seats: number): Position {
  const host = { playerId: SOLVER.playerId, external: false };
  const seating = { seats, host, heldFor: [], bots: Array<BotLevel>(seats - 1).fill("normal") };
  const terms = { rules: { pointsToWin: 3, helperScores: false }, turnSeconds: LONGEST_TURN_SECONDS };
  const secrecy = { visibility: "private", practice: true, secret: `puzzle ${seed}` } as const;
  return accepted(createGame({ ...seating, ...terms, ...secrecy }, TIME));
}

/** A position's events are its whole log. */
export function afterMove({ game, events }: Position, move: Move): Position {
  const mover =
    game.turn?.seat === SOLVER.seat ? ({ type: "move", ...SOLVER } as const) : ({ type: "botMove" } as const);
  const next = accepted(decide(game, { ...mover, move }, TIME));
  return { game: next.game, events: [...events, ...next.events] };
}

function moveSpelled(word: string, game: Game): Move {
  const move = legalMoves(game).find((legal) => spelled(legal) === word);
  if (!move) throw new Error(`A puzzle's game has no legal move "${word}" after ${game.moves} moves`);
  return move;
}

export function replayed([seed, seats, moves, best]: StoredPuzzle): { position: Position; best: Move } {
  let position = dealt(seed, seats);
  for (const word of moves.match(/X.|S..|./g) ?? []) position = afterMove(position, moveSpelled(word, position.game));
  return { position, best: moveSpelled(best, position.game) };
}
