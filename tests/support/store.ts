import { startDynalite } from "../../cli/embedded-store.ts";
import { randomId } from "../../functions/platform/ids.ts";
import { createTables } from "../../functions/platform/store/dynamo-tables.ts";

/** A fresh pair of tables: on dynalite in memory, or on the server that HELP_TEST_ENDPOINT names. */
export async function startTestStore() {
  const suffix = randomId(8);
  const tables = { log: `log-${suffix}`, state: `state-${suffix}` };
  const { endpoint, close } = process.env.HELP_TEST_ENDPOINT
    ? await useEndpoint(process.env.HELP_TEST_ENDPOINT, tables)
    : await startDynalite(tables);
  const env = {
    HELP_DYNAMODB_ENDPOINT: endpoint,
    HELP_LOG_TABLE: tables.log,
    HELP_STATE_TABLE: tables.state,
    HELP_PUBLIC_URL: "https://help.example",
  };
  return { endpoint, tables, env, close };
}

async function useEndpoint(endpoint, tables) {
  await createTables(endpoint, tables);
  return { endpoint, close: async () => {} };
}
