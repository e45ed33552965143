// The stored form of a state row: a JSON document under a two-part key.
import type * as z from "zod";
import { randomTag } from "../ids.ts";
import { type Item, UnreadableItem } from "./port.ts";

const ROW_FORMAT = 1;

export interface Key {
  pk: string;
  sk: string;
}

export interface StateRow<Data> extends Key {
  data: Data;
  /** Random for each write: a writer names it to replace exactly the row that it read. */
  stamp: string;
  /** The row as it is stored, with whatever a later release has added. */
  item: Item;
}

export function encodeRow({ pk, sk }: Key, data: unknown, expires?: Date): Item {
  const item: Item = { pk, sk, format: ROW_FORMAT, data: JSON.stringify(data), stamp: randomTag(8) };
  // DynamoDB deletes days late, so this only tidies up: readers check expiry themselves.
  if (expires) item.ttl = Math.ceil(expires.getTime() / 1000);
  return item;
}

/** Like `encodeRow`, but it keeps what this release does not know of `read`, so that a rollback loses nothing. */
export function encodeRewrite(read: StateRow<unknown>, data: unknown, expires?: Date): Item {
  const stored: unknown = JSON.parse(String(read.item.data));
  return { ...read.item, ...encodeRow(read, withUnknownFields(data, stored, read.data), expires) };
}

/** `known` is `stored` as a schema has parsed it, which leaves out the fields that the schema lacks. */
function withUnknownFields(next: unknown, stored: unknown, known: unknown): unknown {
  if (next === known) return stored === undefined ? next : stored;
  if (Array.isArray(next) && Array.isArray(stored) && Array.isArray(known)) {
    return next.map((entry) => (isRecord(entry) && known.includes(entry) ? stored[known.indexOf(entry)] : entry));
  }
  if (!isRecord(next) || !isRecord(stored) || !isRecord(known)) return next;
  const merged: Record<string, unknown> = {};
  for (const field in next) merged[field] = withUnknownFields(next[field], stored[field], known[field]);
  for (const field in stored) if (!(field in known) && !(field in next)) merged[field] = stored[field];
  return merged;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function decodeRow<Data>(item: Item, schema: z.ZodType<Data>): StateRow<Data> {
  const { pk, sk, format, data, stamp } = item;
  const unreadable = (fault: string) => new UnreadableItem(`A row of ${String(pk).split("#")[0]} ${fault}`);
  if (format !== ROW_FORMAT) throw unreadable(`has the unknown format ${format}`);
  try {
    return { pk: String(pk), sk: String(sk), stamp: String(stamp), item, data: schema.parse(JSON.parse(String(data))) };
  } catch {
    throw unreadable("is damaged, or was written by a later release");
  }
}
