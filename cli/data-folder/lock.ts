import Database from "libsql";
import { UserError } from "../user-error.ts";
import type { Layout } from "./layout.ts";

export const lockedError = (folder: string) =>
  new UserError(
    `The data folder ${folder} is locked by another process: stop the service that uses it, or name another with --data-dir.`,
  );

/** An open transaction on an empty database is the lock: the system frees it however the process ends. */
export function lockFolder({ folder, lock }: Layout): { close(): void } {
  const database = new Database(lock);
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return database;
  } catch (error) {
    database.close();
    throw (error as { code?: string }).code === "SQLITE_BUSY" ? lockedError(folder) : error;
  }
}
