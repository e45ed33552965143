// Reading and writing state rows. Where several rows are read, one that is unreadable is logged and passed over.

import type * as z from "zod";
import { inGroups } from "../all-of.ts";
import type { Logger } from "../logger.ts";
import { LOST_RACE, retryRace } from "../races.ts";
import type { Item, Store } from "./port.ts";
import { decodeRow, encodeRewrite, encodeRow, type Key, type StateRow } from "./state-row.ts";

interface RowRange {
  prefix: string;
  /** Go on through the rows with this later prefix. */
  through?: string;
  /** Begin past this sort key. */
  after?: string;
  descending?: boolean;
  /** How many rows to fetch at a time. */
  pageSize?: number;
}

export function createState(store: Store, logger: Logger) {
  function readable<Data>(item: Item, schema: z.ZodType<Data>): StateRow<Data> | undefined {
    try {
      return decodeRow(item, schema);
    } catch (error) {
      logger.error("row skipped", { pk: String(item.pk), sk: String(item.sk) }, error);
      return undefined;
    }
  }

  async function* items(pk: string, range: RowRange): AsyncGenerator<Item> {
    const { prefix, through = prefix, after, descending } = range;
    const end = `${through}~`; // Sort keys are ASCII, so "~" closes a prefix.
    if (after !== undefined && (after < prefix || after >= end)) return;
    const [low, high] = descending ? [prefix, after ?? end] : [after ?? prefix, end];
    const pageSize = range.pageSize && range.pageSize + Number(after !== undefined);
    for await (const item of store.range("state", pk, { low, high, descending, pageSize })) {
      if (item.sk !== after) yield item;
    }
  }

  async function* rows<Data>(pk: string, range: RowRange, schema: z.ZodType<Data>): AsyncGenerator<StateRow<Data>> {
    for await (const item of items(pk, range)) {
      const row = readable(item, schema);
      if (row) yield row;
    }
  }

  /** The keys of a range, also those of unreadable rows. */
  async function* keys(pk: string, range: RowRange): AsyncGenerator<Key> {
    for await (const { sk } of items(pk, range)) yield { pk, sk: String(sk) };
  }

  /** Throws `UnreadableItem` for a row that cannot be read, which must not pass for a missing one. */
  async function get<Data>(key: Key, schema: z.ZodType<Data>): Promise<StateRow<Data> | null> {
    const item = await store.get("state", key);
    return item ? decodeRow(item, schema) : null;
  }

  /** Writes only if the row is still `read` (null: absent). Returns the new row, or null if someone came first. */
  async function replace<Data>(key: Key, read: StateRow<unknown> | null, data: Data, expires?: Date) {
    const item = read ? encodeRewrite(read, data, expires) : encodeRow(key, data, expires);
    const row: StateRow<Data> = { pk: key.pk, sk: key.sk, data, stamp: String(item.stamp), item };
    return (await store.put("state", item, read ? read.stamp : null)) ? row : null;
  }

  return {
    rows,
    keys,
    get,
    replace,

    /** For a row that can be made again: an unreadable one is logged and deleted, and then counts as missing. */
    async getOrDiscard<Data>(key: Key, schema: z.ZodType<Data>): Promise<StateRow<Data> | null> {
      const item = await store.get("state", key);
      if (!item) return null;
      const row = readable(item, schema);
      if (!row) await store.delete("state", key);
      return row ?? null;
    },

    /** The first `limit` rows of a range, or all of them. */
    async list<Data>(pk: string, range: RowRange, schema: z.ZodType<Data>, limit?: number): Promise<StateRow<Data>[]> {
      const found: StateRow<Data>[] = [];
      for await (const row of rows(pk, { pageSize: limit, ...range }, schema)) if (found.push(row) === limit) break;
      return found;
    },

    /** The rows that exist, in any order. With `mayBeStale` they cost half, and a change may show a second late. */
    async getMany<Data>(
      wanted: Key[],
      schema: z.ZodType<Data>,
      { mayBeStale = false } = {},
    ): Promise<StateRow<Data>[]> {
      if (wanted.length === 0) return [];
      const found = await store.getMany("state", wanted, { mayBeStale });
      if (mayBeStale && found.length < wanted.length) {
        // A row that seems absent may only be new.
        const absent = wanted.filter(({ pk, sk }) => !found.some((item) => item.pk === pk && item.sk === sk));
        found.push(...(await store.getMany("state", absent)));
      }
      return found.flatMap((item) => readable(item, schema) ?? []);
    },

    /** For a new row, or one that follows from a log. Any other is changed with `update` or `replace`. */
    async put(key: Key, data: unknown, expires?: Date): Promise<void> {
      await store.put("state", encodeRow(key, data, expires));
    },

    /**
     * Changes a row without losing a concurrent change, and returns its data as it then stands. `change` gets
     * undefined for a missing row, and returns undefined to write nothing. It may be called more than once.
     */
    update: <Data>(key: Key, schema: z.ZodType<Data>, change: (data?: Data) => Data | undefined, expires?: Date) =>
      retryRace(`A row of ${key.pk.split("#")[0]}`, async () => {
        const read = await get(key, schema);
        const data = change(read?.data);
        if (data === undefined) return read?.data;
        return (await replace(key, read, data, expires)) ? data : LOST_RACE;
      }),

    /** Puts and deletes, in few calls and in no particular order. */
    async writeMany(puts: (Key & { data: unknown })[], deletes: Key[]): Promise<void> {
      if (puts.length + deletes.length === 0) return;
      await store.writeMany(
        "state",
        puts.map((row) => encodeRow(row, row.data)),
        deletes,
      );
    },

    delete: (key: Key): Promise<void> => store.delete("state", key),

    /** Deletes every row under a prefix, readable or not. */
    async deleteAll(pk: string, prefix = ""): Promise<void> {
      const found: Key[] = [];
      for await (const key of keys(pk, { prefix })) found.push(key);
      await inGroups(found, 25, (key) => store.delete("state", key));
    },
  };
}

export type State = ReturnType<typeof createState>;
