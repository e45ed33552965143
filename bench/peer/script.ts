// Games worked out beforehand, so that a server under measurement gets nothing but moves.
import { createHash } from "node:crypto";
import { normal } from "../../domain/bots/normal.ts";
import { accepted, createGame, decide } from "../../domain/decide.ts";
import type { Game } from "../../domain/game.ts";
import type { Move } from "../../domain/terms.ts";
import { view } from "../../domain/views/view.ts";

export const SEATS = 4;

export interface Script {
  /** The body that creates the game on our API. */
  options: { seats: number; seed: string; rules: { pointsToWin: number } };
  /** By seat, if the players send any. */
  entropy: string[];
  /** The game as dealt. Its players' ids are their seat numbers. */
  start: Game;
  steps: { seat: number; version: number; move: Move }[];
  winners: number[];
}

const digest = (text: string) => createHash("sha256").update(text).digest();

export function scriptOf(name: string, pointsToWin: number, hasEntropy = false): Script {
  // As long and as incompressible as real ones, since both are stored in every checkpoint.
  const seed = digest(name).toString("hex");
  const seats = Array.from({ length: SEATS }, (_, seat) => seat);
  const entropy = hasEntropy ? seats.map((seat) => digest(`${name} ${seat}`).toString("base64url", 0, 12)) : [];
  const playerAt = (seat: number) => ({ playerId: String(seat), external: false });
  const now = new Date().toISOString();
  let { game } = accepted(
    createGame(
      {
        ...{ seats: SEATS, host: playerAt(0), heldFor: [], bots: [], visibility: "unlisted" },
        ...{ rules: { pointsToWin, helperScores: false }, turnSeconds: 2 * 86_400, practice: true, secret: seed },
      },
      now,
    ),
  );
  for (const seat of seats) {
    game = accepted(decide(game, { type: "join", player: playerAt(seat), entropy: entropy[seat] }, now)).game;
  }
  const start = game;
  const steps: Script["steps"] = [];
  while (game.turn) {
    const { seat } = game.turn;
    const move = normal({ view: view(game, seat), events: [], random: () => 0 });
    steps.push({ seat, version: game.version, move });
    game = accepted(decide(game, { type: "move", playerId: String(seat), move }, now)).game;
  }
  return { options: { seats: SEATS, seed, rules: { pointsToWin } }, entropy, start, steps, winners: game.winners };
}

export function checkEnd(script: Script, end: Pick<Game, "status" | "moves" | "winners"> | undefined): void {
  const isExpected = end?.moves === script.steps.length && String(end.winners) === String(script.winners);
  if (!isExpected || end.status !== "finished") throw new Error(`Game ${script.options.seed} did not end as scripted`);
}
