import type { Fact, GameEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Game } from "./game.ts";

/** One command's work in progress. Each event takes effect at once, so the next rule sees the game as it then is. */
export interface Table {
  game: Game;
  readonly events: GameEvent[];
  readonly at: string;
}

export function record(table: Table, fact: Fact): void {
  const event: GameEvent = { version: table.game.version + 1, at: table.at, ...fact };
  table.events.push(event);
  table.game = evolve(table.game, event);
}

export interface Refusal {
  code:
    | "invalid-request"
    | "not-a-player"
    | "not-the-host"
    | "game-not-playing"
    | "not-your-turn"
    | "game-full"
    | "game-started"
    | "too-few-players"
    | "own-clock"
    | "too-early"
    | "illegal-move";
  detail: string;
}

/** What a rule returns: a refusal, or nothing when the command stands. */
export type Verdict = Refusal | undefined;

export const refuse = (code: Refusal["code"], detail: string): Refusal => ({ code, detail });

export const NOT_A_PLAYER = refuse("not-a-player", "You have no seat in this game");

export const notPlaying = ({ status }: Game): Refusal =>
  refuse("game-not-playing", status === "waiting" ? "The game has not started yet" : `The game is ${status}`);

export const secondsAfter = (time: string, seconds: number): string =>
  new Date(Date.parse(time) + seconds * 1000).toISOString();
