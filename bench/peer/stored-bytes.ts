import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { withStore } from "../../cli/open-store.ts";
import type { Item } from "../../functions/platform/store/port.ts";
import { sum } from "../figures.ts";

/** The files' lengths, and the blocks that they take on disk. */
export function folderBytes(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => statSync(join(folder, name)))
    .filter((entry) => entry.isFile());
  return { length: sum(files.map(({ size }) => size)), onDisk: sum(files.map(({ blocks }) => blocks * 512)) };
}

/** Every item in the data folder of a stopped server. */
export const storedItems = (dataDir: string) =>
  withStore({ HELP_DATA_DIR: dataDir }, async ({ store }) => {
    const items = { log: [] as Item[], state: [] as Item[] };
    for (const table of ["log", "state"] as const) {
      for await (const item of store.scan(table)) items[table].push(item);
    }
    return items;
  });
