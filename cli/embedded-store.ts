// dynalite, a DynamoDB-protocol server, on a folder of this machine.

import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Level } from "level";
import { createTables } from "../functions/platform/store/dynamo-tables.ts";
import type { TableNames } from "../functions/platform/store/tables.ts";
import { listenOnLoopback, type RunningStore } from "./dynalite-server.ts";
import { createThread } from "./threads/thread.ts";
import { UserError } from "./user-error.ts";

/** Serves the store in `path`, or one in memory, with its tables ready. */
export const startDynalite = async (tables: TableNames, path?: string): Promise<RunningStore> =>
  withTables(await listenOnLoopback(path), tables);

async function withTables(store: RunningStore, tables: TableNames): Promise<RunningStore> {
  await createTables(store.endpoint, tables);
  return store;
}

/** A thread gives the store a core of its own and, unlike a child process, cannot outlive a killed server. */
async function listenInThread(path: string): Promise<RunningStore> {
  let isOpen = false;
  // A server without its store could only answer 503 for ever, so it dies with it.
  const thread = createThread<string | null, string>("store", (fault) => {
    if (isOpen) throw fault;
  });
  const endpoint = await thread.ask(path).catch((fault: Error) => {
    throw new UserError(`The store in ${path} cannot be opened: ${fault.message}`);
  });
  isOpen = true;
  return { endpoint, close: () => thread.ask(null).then(thread.stop) };
}

/** Opens the store in a data folder, which is created if need be, and locked while it is open. */
export async function openEmbeddedStore(dataDir: string, tables: TableNames): Promise<RunningStore> {
  const lock = await lockFolder(dataDir);
  const path = join(dataDir, "store");
  if (!existsSync(path)) await createStore(dataDir, path, tables);
  const store = await withTables(await listenInThread(path), tables);
  return { endpoint: store.endpoint, close: () => store.close().finally(() => lock.close()) };
}

/** An empty LevelDB is the lock: the system frees it however the process ends. */
async function lockFolder(dataDir: string): Promise<Level> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    const lock = new Level(join(dataDir, "lock"));
    await lock.open();
    return lock;
  } catch (error) {
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    if (cause?.code === "LEVEL_LOCKED") {
      throw new UserError(
        `The data folder ${dataDir} is locked by another process: stop the service that uses it, or name another with --data-dir.`,
      );
    }
    throw new UserError(`The data folder ${dataDir} cannot be used: ${cause?.message ?? message}`);
  }
}

/** A table killed while being created stays so for ever. So the store is made aside, and renamed when whole. */
async function createStore(dataDir: string, path: string, tables: TableNames): Promise<void> {
  for (const name of await readdir(dataDir)) {
    if (/^creating-\w{6}$/.test(name)) await rm(join(dataDir, name), { recursive: true });
  }
  const draft = await mkdtemp(join(dataDir, "creating-"));
  await (await startDynalite(tables, draft)).close();
  await rename(draft, path);
}
