// What the arena and the bridge to a site know of a bot, whether it is a level, a module or a program.
import { Move } from "../../domain/terms.ts";
import type { SeenEvent } from "../../domain/views/redact.ts";
import type { GameView } from "../../functions/games/game-view.ts";

/** A game as one seat sees it. */
export interface Position {
  /** It is unique to the game and the seat. Programs are sent it, so it must tell nothing about the deal. */
  game: string;
  view: GameView;
  /** All of the game's events so far. */
  events: readonly SeenEvent[];
}

export interface Turn extends Position {
  /** The bot's own chance. A program's `seed` is one draw of it. */
  random(): number;
  /** A program gets no longer than this, whatever its usual limit is. */
  maxSeconds?: number;
}

/** A bot is asked one thing at a time, and changes nothing that it is given. */
export interface LoadedBot {
  /** Somebody else's code runs in this thread, and may end it, or never answer. */
  isModule?: true;
  /** Only a program has this. It starts the process ahead of the next move, which would otherwise do so. */
  start?(): void;
  /** Returns a legal move, or throws a `BotFault`. After a fault, the next move starts a program again. */
  move(turn: Turn): Move | Promise<Move>;
  /** Tells the bot that a game is over. A bot that keeps nothing about its games lacks this. */
  end?(position: Position): void;
  close(): Promise<void>;
}

/** The message is the cause, on one line. Whoever catches it knows the bot's name and the game. */
export class BotFault extends Error {}

/** The system gave a program no process. That is not the program's doing, so it must cost it no game of a league. */
export class NoProcess extends BotFault {}

/** The legal move that an answer means, or undefined if it is no move at all. Further fields do no harm. */
export function moveMeantBy(answer: unknown, { you }: GameView): Move | undefined {
  const legalMoves = you?.legalMoves ?? [];
  const fields: Record<string, unknown> = Object(answer);
  const meant = legalMoves.find((move) => Object.entries(move).every(([key, value]) => fields[key] === value));
  if (meant || !Move.safeParse(answer).success) return meant;
  throw new BotFault(`${JSON.stringify(answer)} is illegal. The legal moves are ${JSON.stringify(legalMoves)}`);
}
