// Why a command is turned down.
import type { Game } from "./game.ts";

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

/** A rule returns a refusal, or nothing when it accepts the command. */
export type Verdict = Refusal | undefined;

export const refuse = (code: Refusal["code"], detail: string): Refusal => ({ code, detail });

export const NOT_A_PLAYER = refuse("not-a-player", "You have no seat in this game");

export const notPlaying = ({ status }: Game): Refusal =>
  refuse("game-not-playing", status === "waiting" ? "The game has not started yet" : `The game is ${status}`);
