// All that the service asks of a database. tests/store/conformance.ts holds every adapter to it.
import type { TableId } from "./tables.ts";

/** A stored record. It carries its key, under the names that tables.ts gives. */
export type Item = Record<string, string | number | boolean | Uint8Array>;

/** The sort key is a number in the log, and ASCII text in the state. */
export interface ItemKey {
  pk: string;
  sk: string | number;
}

export interface KeyRange {
  /** The lowest and the highest sort key. Both belong to the range. */
  low: string | number;
  high: string | number;
  descending?: boolean;
  /** How many items the reader expects to need. It may ask for more. */
  pageSize?: number;
}

/** Each read shows every write that has been acknowledged, unless it says otherwise. */
export interface Store {
  get(table: TableId, key: ItemKey): Promise<Item | undefined>;

  /** The items that exist, in any order. With `mayBeStale` they cost half, and may be a second behind. */
  getMany(table: TableId, keys: ItemKey[], options?: { mayBeStale?: boolean }): Promise<Item[]>;

  /**
   * Returns false, and writes nothing, unless the stored item has the `stamp` that is `expected`. Null expects no
   * item, and undefined expects nothing in particular. A stored item with the new item's own stamp passes too, so
   * that a write whose answer was lost can be repeated.
   */
  put(table: TableId, item: Item, expected?: string | null): Promise<boolean>;

  delete(table: TableId, key: ItemKey): Promise<void>;

  /** Puts and deletes of distinct keys, in no order and not as one: after a failure, any part may be done. */
  writeMany(table: TableId, puts: Item[], deletes: ItemKey[]): Promise<void>;

  /** The items of one partition in the order of their sort keys, for as long as they are asked for. */
  range(table: TableId, pk: string, range: KeyRange): AsyncIterable<Item>;

  /**
   * Adds to the number `requests` of a state item, which starts at 0, and returns the sum. `ttl` is when the item may
   * go, in seconds since 1970. An addition whose answer was lost may count twice.
   */
  add(key: ItemKey, amount: number, ttl: number): Promise<number>;

  /** Every item, in any order. Only the operator's commands may scan: no request and no job does. */
  scan(table: TableId, options?: { keysOnly?: boolean }): AsyncIterable<Item>;

  /** Deletes the state items whose `ttl` is before `now`. DynamoDB does that by itself, and so lacks this. */
  deleteExpired?(now: number): Promise<void>;

  /** Overwrites whatever the store's files still hold of deleted items. DynamoDB's files are not ours to see. */
  wipeDeleted?(): Promise<void>;

  close(): Promise<void>;
}

/** The store is down or throttled, so trying again may help. A write that ends this way may have happened. */
export class StoreUnavailable extends Error {}

/** The store turned the call down, for lack of a permission or a table. Only the operator can mend that. */
export class StoreRefused extends Error {}

/** A stored item that this release cannot read. The message never quotes it: it may hold cards. */
export class UnreadableItem extends Error {}

/** Nothing is wrong with the item, but only a later release can read it. That happens during a deploy. */
export class NewerItem extends UnreadableItem {}

/** For `catch`, where one damaged thing must not stop the work on the others. */
export function nullIfUnreadable(error: unknown): null {
  if (error instanceof UnreadableItem) return null;
  throw error;
}
