import { resolve } from "node:path";
import type { Queue } from "../functions/jobs.ts";
import { createServices, type Services } from "../functions/services.ts";
import { type Env, readSettings, type Settings } from "../functions/settings.ts";
import { createTables } from "../functions/store/create-tables.ts";
import { connect, StoreUnavailable } from "../functions/store/dynamo.ts";
import { openEmbeddedStore } from "./embedded-store.ts";
import { UserError } from "./user-error.ts";

/** Opens the store that the environment names: a DynamoDB endpoint, or else the data folder. */
export async function openStore(env: Env): Promise<{ settings: Settings; close(): Promise<void> }> {
  const settings = readSettings(env);
  if (settings.endpoint === undefined) {
    const { endpoint, close } = await openEmbeddedStore(resolve(env.HELP_DATA_DIR || ".data"), settings.tables);
    return { settings: { ...settings, endpoint, alone: true }, close };
  }
  const dynamo = connect(settings.endpoint);
  try {
    await createTables(dynamo, settings.tables);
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

export async function withStore<Result>(env: Env, use: (services: Services) => Promise<Result>): Promise<Result> {
  const store = await openStore({ ...env, HELP_PUBLIC_URL: env.HELP_PUBLIC_URL || "http://localhost" });
  const services = createServices(store.settings, NO_QUEUE);
  try {
    return await use(services);
  } finally {
    services.dynamo.destroy();
    await store.close();
  }
}
