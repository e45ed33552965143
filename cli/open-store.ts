import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Queue } from "../functions/jobs.ts";
import { createServices, type Services } from "../functions/services.ts";
import { type Env, readSettings, type Settings } from "../functions/settings.ts";
import { createTables, requireTables } from "../functions/store/create-tables.ts";
import { connect, StoreUnavailable } from "../functions/store/dynamo.ts";
import { requireWhole } from "./backup/restore-mark.ts";
import { openEmbeddedStore } from "./embedded-store.ts";
import { UserError } from "./user-error.ts";

/**
 * Opens the store that the environment names: a DynamoDB endpoint, or else the data folder.
 * Without `create`, a missing one is an error: a mistyped name must not pass for an empty store.
 */
export async function openStore(env: Env, create = true): Promise<{ settings: Settings; close(): Promise<void> }> {
  const settings = readSettings(env);
  if (settings.endpoint === undefined) {
    const dataDir = resolve(env.HELP_DATA_DIR || ".data");
    if (!create && !existsSync(join(dataDir, "store")))
      throw new UserError(`There is no store in the data folder ${dataDir}: name it with --data-dir or HELP_DATA_DIR.`);
    const { endpoint, close } = await openEmbeddedStore(dataDir, settings.tables);
    return { settings: { ...settings, endpoint, alone: true }, close };
  }
  const dynamo = connect(settings.endpoint);
  try {
    await (create ? createTables : requireTables)(dynamo, settings.tables);
  } catch (error) {
    if (!(error instanceof StoreUnavailable)) throw error;
    throw new UserError(`The store at ${settings.endpoint} cannot be used: ${error.message}`);
  } finally {
    dynamo.destroy();
  }
  return { settings, close: async () => {} };
}

/** The operator's commands run no worker. What they leave to do has a timer, which the service's next sweep finds. */
export const NO_QUEUE: Queue = { send: async () => {}, appended() {} };

export async function withStore<Result>(
  env: Env,
  use: (services: Services) => Promise<Result>,
  create = false,
): Promise<Result> {
  const store = await openStore({ ...env, HELP_PUBLIC_URL: env.HELP_PUBLIC_URL || "http://localhost" }, create);
  const services = createServices(store.settings, NO_QUEUE);
  try {
    if (!create) await requireWhole(services.state);
    return await use(services);
  } finally {
    services.dynamo.destroy();
    await store.close();
  }
}
