import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Queue } from "../functions/platform/jobs/queue.ts";
import type { Services } from "../functions/platform/services.ts";
import type { Env, Settings } from "../functions/platform/settings.ts";
import { readSettings } from "../functions/platform/settings.ts";
import { openDynamoStore } from "../functions/platform/store/dynamo.ts";
import { createTables, requireTables } from "../functions/platform/store/dynamo-tables.ts";
import type { Store } from "../functions/platform/store/port.ts";
import { StoreRefused, StoreUnavailable } from "../functions/platform/store/port.ts";
import { createServices } from "../functions/service.ts";
import { requireWhole } from "./backup/restore-mark.ts";
import { openEmbeddedStore } from "./embedded-store.ts";
import { UserError } from "./user-error.ts";

/**
 * Opens the store that the environment names: a DynamoDB endpoint, or else the data folder.
 * Without `create`, a missing one is an error: a mistyped name must not pass for an empty store.
 */
export async function openStore(env: Env, create = true): Promise<{ settings: Settings; store: Store }> {
  const settings = readSettings(env);
  if (settings.endpoint === undefined) {
    const dataDir = resolve(env.HELP_DATA_DIR || ".data");
    if (!create && !existsSync(join(dataDir, "store")))
      throw new UserError(`There is no store in the data folder ${dataDir}: name it with --data-dir or HELP_DATA_DIR.`);
    const { endpoint, close } = await openEmbeddedStore(dataDir, settings.tables);
    const store = openDynamoStore(endpoint, settings.tables);
    return { settings: { ...settings, alone: true }, store: { ...store, close: () => store.close().then(close) } };
  }
  try {
    await (create ? createTables : requireTables)(settings.endpoint, settings.tables);
  } catch (error) {
    if (!(error instanceof StoreUnavailable || error instanceof StoreRefused)) throw error;
    throw new UserError(`The store at ${settings.endpoint} cannot be used: ${error.message}`);
  }
  return { settings, store: openDynamoStore(settings.endpoint, settings.tables) };
}

/** The operator's commands run no worker. What they leave to do has a timer, which the service's next sweep finds. */
export const NO_QUEUE: Queue = { send: async () => {}, sendDeadLetter: async () => {}, appended() {} };

export async function withStore<Result>(
  env: Env,
  use: (services: Services) => Promise<Result>,
  create = false,
): Promise<Result> {
  const { settings, store } = await openStore(
    { ...env, HELP_PUBLIC_URL: env.HELP_PUBLIC_URL || "http://localhost" },
    create,
  );
  const services = createServices(settings, store, NO_QUEUE);
  try {
    if (!create) await requireWhole(services.state);
    return await use(services);
  } finally {
    await store.close();
  }
}
