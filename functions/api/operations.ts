import type { Operation } from "./operation.ts";
import { createDeviceCode, deleteMe, replaceRecoveryCode, updateMe } from "./routes/account.ts";
import { listChat, sendChat } from "./routes/chat.ts";
import { forkGame, importReplay } from "./routes/copies.ts";
import { listEvents } from "./routes/events.ts";
import { getExport, getMyStats, getTranscript, listMyExports } from "./routes/exports.ts";
import { getGame } from "./routes/get-game.ts";
import { checkHealth } from "./routes/health.ts";
import { listMyGames, listOpenGames } from "./routes/lists.ts";
import { giveMoreTime, rematch, resign } from "./routes/manners.ts";
import { makeMove } from "./routes/moves.ts";
import { getMe, signIn, signUp } from "./routes/players.ts";
import { PUSH_OPERATIONS } from "./routes/push.ts";
import { createGame, freeSeat, joinGame, startGame } from "./routes/seating.ts";
import { createToken, listTokens, revokeToken } from "./routes/tokens.ts";
import { WEBHOOK_OPERATIONS } from "./routes/webhooks.ts";

/** Every route, in the order of the spec. */
export const OPERATIONS: Operation[] = [
  ...[signUp, signIn, getMe, checkHealth],
  ...[createGame, joinGame, startGame, freeSeat, getGame, makeMove, listEvents],
  ...[listMyGames, listOpenGames, resign, giveMoreTime, rematch, listChat, sendChat],
  ...[getExport, getTranscript, listMyExports, getMyStats, importReplay, forkGame],
  ...[updateMe, deleteMe, createDeviceCode, replaceRecoveryCode, listTokens, createToken, revokeToken],
  ...WEBHOOK_OPERATIONS,
  ...PUSH_OPERATIONS,
];
