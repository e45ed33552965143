import type { Operation } from "./operation.ts";
import { listEvents } from "./routes/events.ts";
import { getGame } from "./routes/get-game.ts";
import { checkHealth } from "./routes/health.ts";
import { makeMove } from "./routes/moves.ts";
import { getMe, signIn, signUp } from "./routes/players.ts";
import { createGame, freeSeat, joinGame, startGame } from "./routes/seating.ts";

/** Every route, in the order of the spec. */
export const OPERATIONS: Operation[] = [
  signUp,
  signIn,
  getMe,
  checkHealth,
  createGame,
  joinGame,
  startGame,
  freeSeat,
  getGame,
  makeMove,
  listEvents,
];
