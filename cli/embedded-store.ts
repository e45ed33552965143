// dynalite, a DynamoDB-protocol server, on a folder of this machine.
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm } from "node:fs/promises";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import dynalite from "dynalite";
import { Level } from "level";
import { createTables } from "../functions/store/create-tables.ts";
import { connect } from "../functions/store/dynamo.ts";
import type { TableId } from "../functions/store/tables.ts";
import { UserError } from "./user-error.ts";

export interface RunningStore {
  endpoint: string;
  close(): Promise<void>;
}

type TableNames = Record<TableId, string>;

/** Serves the store in `path`, or one in memory, with its tables ready. */
export async function startDynalite(tables: TableNames, path?: string): Promise<RunningStore> {
  const server = dynalite({ path, createTableMs: 0 });
  // dynalite checks no signature, so it must stay on loopback.
  await once(server.listen(0, "127.0.0.1"), "listening");
  // Our client keeps its connections; closing an idle one could cut off a request that is just being sent.
  server.keepAliveTimeout = 0;
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const dynamo = connect(endpoint);
  await createTables(dynamo, tables).finally(() => dynamo.destroy());
  async function close(): Promise<void> {
    // A connection that is busy now would otherwise stay open for ever.
    const closing = setInterval(() => server.closeIdleConnections(), 50);
    await promisify(server.close.bind(server))().finally(() => clearInterval(closing));
  }
  return { endpoint, close };
}

/** Opens the store in a data folder, which is created if need be, and locked while it is open. */
export async function openEmbeddedStore(dataDir: string, tables: TableNames): Promise<RunningStore> {
  const lock = await lockFolder(dataDir);
  const path = join(dataDir, "store");
  if (!existsSync(path)) await createStore(dataDir, path, tables);
  const store = await startDynalite(tables, path);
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
  const prefix = "creating-";
  for (const name of await readdir(dataDir)) {
    if (/^creating-\w{6}$/.test(name)) await rm(join(dataDir, name), { recursive: true });
  }
  const draft = await mkdtemp(join(dataDir, prefix));
  await (await startDynalite(tables, draft)).close();
  await rename(draft, path);
}
