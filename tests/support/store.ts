// Stores for tests. `env` names one to the command, and each `open()` connects one more instance of the service.
import { existsSync, mkdtempSync, rmSync, statfsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openStore } from "../../cli/open-store.ts";
import { weakened } from "./weak-store.ts";

const HELP_PUBLIC_URL = "https://help.example";

const MEMORY = "/dev/shm";
const freeBytesIn = (folder) => statfsSync(folder).bavail * statfsSync(folder).bsize;

/** Each commit waits for the disk, unless the folder lies in memory. A container may have too little of that. */
const HOME = existsSync(MEMORY) && freeBytesIn(MEMORY) > 500e6 ? MEMORY : tmpdir();

/** SQLite, unless the test needs DynamoDB's protocol, or HELP_TEST_ENDPOINT names a server for all tests. */
export const startTestStore = ({ dynamo = false, folder = undefined } = {}) =>
  dynamo || (process.env.HELP_TEST_ENDPOINT && !folder) ? startDynamoStore() : startSqliteStore(folder);

/** A new data folder, or the given one. The service gets its store as weak as DynamoDB may be. */
export async function startSqliteStore(folder?) {
  const env = { HELP_DATA_DIR: folder ?? mkdtempSync(join(HOME, "help-game-")), HELP_PUBLIC_URL };
  const { store } = await openStore(env);
  const shared = { ...weakened(store), close: async () => {} };
  async function close() {
    await store.close();
    // On Windows the driver keeps its files open until they are collected.
    if (!folder && process.platform !== "win32") rmSync(env.HELP_DATA_DIR, { recursive: true, force: true });
  }
  return { env, open: () => shared, strong: { ...store, close }, close };
}

/** A fresh pair of tables: on dynalite in memory, or on the server that HELP_TEST_ENDPOINT names. */
export async function startDynamoStore() {
  const { openDynamoStore } = await import("../../functions/platform/store/dynamo.ts");
  const suffix = crypto.randomUUID();
  const tables = { log: `log-${suffix}`, state: `state-${suffix}` };
  const { endpoint, close } = await serveTables(tables);
  const env = {
    HELP_DYNAMODB_ENDPOINT: endpoint,
    HELP_LOG_TABLE: tables.log,
    HELP_STATE_TABLE: tables.state,
    HELP_PUBLIC_URL,
  };
  return { endpoint, tables, env, open: (through = endpoint) => openDynamoStore(through, tables), close };
}

async function serveTables(tables) {
  const endpoint = process.env.HELP_TEST_ENDPOINT;
  if (!endpoint) return (await import("../../scripts/dynalite.ts")).startDynalite(tables);
  await (await import("../../functions/platform/store/dynamo-tables.ts")).createTables(endpoint, tables);
  return { endpoint, close: async () => {} };
}
