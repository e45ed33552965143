// The lines of a backup. docs/command-line.md describes them; every release must read what any earlier one wrote.
import { createHash } from "node:crypto";
import type { AttributeValue } from "@aws-sdk/client-dynamodb";
import * as z from "zod";
import { canonicalJson } from "../../domain/chain.ts";
import type { Item } from "../../functions/store/dynamo.ts";
import { TABLES, type TableId } from "../../functions/store/tables.ts";
import { UserError } from "../user-error.ts";

export const FORMAT = "help-game-backup";
export const FORMAT_VERSION = 1;

const Attribute = z.union([
  z.strictObject({ S: z.string() }),
  z.strictObject({ N: z.string().regex(/^-?\d+(\.\d+)?$/) }),
  z.strictObject({ B: z.base64() }),
  z.strictObject({ BOOL: z.boolean() }),
]);

export const Entry = z
  .strictObject({ table: z.enum(["log", "state"]), item: z.record(z.string(), Attribute) })
  .refine(({ table, item }) =>
    [TABLES[table].partitionKey, TABLES[table].sortKey].every(({ name, type }) => type in (item[name] ?? {})),
  );
export type Entry = z.infer<typeof Entry>;

export const Footer = z.strictObject({
  counts: z.strictObject({ state: z.int(), log: z.int() }),
  checksum: z.string(),
});
export type Footer = z.infer<typeof Footer>;

function attributeOf({ S, N, B, BOOL }: AttributeValue, name: string): z.infer<typeof Attribute> {
  if (S !== undefined) return { S };
  if (N !== undefined) return { N };
  if (B !== undefined) return { B: Buffer.from(B).toString("base64") };
  if (BOOL !== undefined) return { BOOL };
  throw new UserError(`The store holds an attribute, ${name}, of a type that this release never writes.`);
}

export const entryOf = (table: TableId, item: Item): Entry => ({
  table,
  item: Object.fromEntries(Object.entries(item).map(([name, value]) => [name, attributeOf(value, name)])),
});

export const itemOf = ({ item }: Entry): Item =>
  Object.fromEntries(
    Object.entries(item).map(([name, value]) => [name, "B" in value ? { B: Buffer.from(value.B, "base64") } : value]),
  );

/** Adds up the lines before the footer. It hashes their RFC 8785 text, so that re-saving the file does no harm. */
export function createTally() {
  const hash = createHash("sha256");
  const counts = { state: 0, log: 0 };
  return {
    add(line: unknown, table?: TableId): void {
      hash.update(`${canonicalJson(line)}\n`);
      if (table) counts[table] += 1;
    },
    footer: (): Footer => ({ counts, checksum: hash.copy().digest("hex") }),
  };
}
