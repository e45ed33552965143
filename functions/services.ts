import type { Move } from "../domain/terms.ts";
import { createChanges } from "./changes.ts";
import type { Queue } from "./jobs.ts";
import { createLogger } from "./logger.ts";
import type { Settings } from "./settings.ts";
import { createChat } from "./store/chat.ts";
import { createCodes } from "./store/codes.ts";
import { connect } from "./store/dynamo.ts";
import { createGameLog } from "./store/game-log.ts";
import { createLists } from "./store/lists.ts";
import { createPlayers } from "./store/players.ts";
import { createProgress } from "./store/progress.ts";
import { createRateCounter } from "./store/rate-counter.ts";
import { createReceipts } from "./store/receipts.ts";
import { createReplayNames } from "./store/replay-names.ts";
import { createStateTable } from "./store/state-table.ts";
import { createTimers } from "./store/timers.ts";
import { createTokens } from "./store/tokens.ts";
import type { Puzzle } from "./worker/think.ts";

/**
 * What one process shares between its requests. Lambda and the local server build it alike.
 * A process that also answers requests passes `thinkApart`, to keep a bot's search off its own thread.
 */
export function createServices(settings: Settings, queue: Queue, thinkApart?: (puzzle: Puzzle) => Promise<Move>) {
  const dynamo = connect(settings.endpoint);
  const state = createStateTable(dynamo, settings.tables.state);
  const changes = createChanges();
  return {
    settings,
    dynamo,
    state,
    changes,
    queue,
    thinkApart,
    logger: createLogger(settings.logLevel),
    log: createGameLog(dynamo, settings.tables.log, (id) => {
      changes.announce(`game#${id}`);
      queue.appended(id);
    }),
    players: createPlayers(state),
    tokens: createTokens(state),
    codes: createCodes(state),
    timers: createTimers(state, queue),
    lists: createLists(state),
    progress: createProgress(state),
    chat: createChat(state),
    countRequest: createRateCounter(dynamo, settings.tables.state),
    replayNames: createReplayNames(state),
    receipts: createReceipts(state),
  };
}

export type Services = ReturnType<typeof createServices>;
