import { createChanges } from "./changes.ts";
import { createLogger } from "./logger.ts";
import type { Settings } from "./settings.ts";
import { createCodes } from "./store/codes.ts";
import { connect } from "./store/dynamo.ts";
import { createGameLog } from "./store/game-log.ts";
import { createPlayers } from "./store/players.ts";
import { createReceipts } from "./store/receipts.ts";
import { createStateTable } from "./store/state-table.ts";
import { createTokens } from "./store/tokens.ts";

/** What one process shares between its requests. Lambda and the local server build it alike. */
export function createServices(settings: Settings) {
  const dynamo = connect(settings.endpoint);
  const state = createStateTable(dynamo, settings.tables.state);
  const changes = createChanges();
  return {
    settings,
    dynamo,
    state,
    changes,
    logger: createLogger(settings.logLevel),
    log: createGameLog(dynamo, settings.tables.log, (id) => changes.announce(`game#${id}`)),
    players: createPlayers(state),
    tokens: createTokens(state),
    codes: createCodes(state),
    receipts: createReceipts(state),
  };
}

export type Services = ReturnType<typeof createServices>;
