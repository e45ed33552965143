import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import Database from "libsql";
import { describe, expect, onTestFinished, test } from "vitest";
import { StoreUnavailable } from "../../functions/platform/store/port.ts";
import { openSqliteSnapshot, openSqliteStore } from "../../functions/platform/store/sqlite.ts";
import { attributesIn, attributesText } from "../../functions/platform/store/sqlite-attributes.ts";
import { createSqliteFile, PAGE_BYTES } from "../../functions/platform/store/sqlite-file.ts";
import { scratchFolder } from "../support/process.ts";
import { startSqliteStore } from "../support/store.ts";
import { collect, testConformance } from "./conformance.ts";

describe("SQLite", () => testConformance(async () => (await startSqliteStore()).strong));

async function newStore() {
  const file = join(scratchFolder(), "help.sqlite");
  createSqliteFile(file);
  const store = await openSqliteStore(file);
  onTestFinished(store.close);
  return { store, file };
}

const rows = (count, extras = {}) =>
  Array.from({ length: count }, (_, index) => ({ pk: `p${index % 7}`, sk: `s${index}`, ...extras }));

test("any attributes come back as they were", () => {
  const piece = fc.oneof(fc.constantFrom("\x01", "\0", "\\", '"', "\ud800", "$&"), fc.string());
  const value = fc.oneof(
    fc.array(piece).map((pieces) => pieces.join("")),
    fc.uint8Array().map((bytes) => Buffer.from(bytes)),
    fc.integer(),
    fc.boolean(),
  );
  const item = fc.dictionary(fc.constantFrom("format", "data", "head", "key"), value);
  fc.assert(
    fc.property(item, (attributes) => {
      expect(attributesIn(attributesText(attributes, []))).toEqual(attributes);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("writes that arrive together share a commit, and no reader sees one before its commit", async () => {
  const { store, file } = await newStore();
  const journalBefore = statSync(`${file}-wal`).size;
  const writes = rows(50).map((row) => store.put("state", row));
  expect(await store.get("state", rows(1)[0])).toBeUndefined();
  await writes[0];
  const other = openSqliteSnapshot(file, {});
  onTestFinished(other.close);
  expect(await collect(other.scan("state"))).toHaveLength(50);
  // Each commit adds at least one page to the journal.
  expect(statSync(`${file}-wal`).size - journalBefore).toBeLessThan(3 * PAGE_BYTES);
});

test("a write that fails takes no other of its group with it", async () => {
  const { store } = await newStore();
  const [first, second] = rows(2);
  const results = await Promise.allSettled(
    [first, { pk: "no sort key", sk: null }, second].map((row) => store.put("state", row)),
  );
  expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
  expect(await collect(store.scan("state"))).toEqual([first, second]);
});

test("while another program writes to the file, a write is an outage, and afterwards all goes on", async () => {
  const { store, file } = await newStore();
  const intruder = new Database(file);
  intruder.exec("BEGIN IMMEDIATE");
  await expect(store.put("state", rows(1)[0])).rejects.toThrow(StoreUnavailable);
  intruder.exec("ROLLBACK");
  intruder.close();
  expect(await store.put("state", rows(1)[0])).toBe(true);
});

test("a snapshot stays at its instant over several pages, and through checkpoints", async () => {
  const { store, file } = await newStore();
  await store.writeMany("state", rows(2500, { round: 1 }), []);
  const snapshot = openSqliteSnapshot(file, {});
  onTestFinished(snapshot.close);
  for (const round of [2, 3]) await store.writeMany("state", rows(2600, { round }), []);
  expect((await collect(snapshot.scan("state"))).map(({ round }) => round)).toEqual(Array(2500).fill(1));
});

test("the journal stays small, and closing finishes every write and empties it", async () => {
  const { store, file } = await newStore();
  for (let round = 0; round < 30; round++)
    await store.writeMany("state", rows(1000, { data: "x".repeat(500), round }), []);
  expect(statSync(`${file}-wal`).size).toBeLessThan(3 * statSync(file).size);
  const last = store.put("state", { pk: "last", sk: "last" });
  await store.close();
  expect([await last, existsSync(`${file}-wal`) && statSync(`${file}-wal`).size > 0]).toEqual([true, false]);
  await expect(store.put("state", rows(1)[0])).rejects.toThrow(StoreUnavailable);
});

test("exactly the rows past their ttl are deleted", async () => {
  const { store } = await newStore();
  const kept = [
    { pk: "a", sk: "for ever" },
    { pk: "a", sk: "not yet", ttl: 100 },
    { pk: "a", sk: "renewed", ttl: 200 },
  ];
  await store.writeMany("state", [...rows(1200, { ttl: 99 }), { ...kept[2], ttl: 1 }], []);
  await store.writeMany("state", kept, []);
  await store.deleteExpired(100);
  expect(await collect(store.scan("state"))).toEqual(kept);
});

test("a wipe leaves no copy of a deleted row in the file, and changes no other row, also beside writes", async () => {
  const { store, file } = await newStore();
  const sizes = fc.sample(fc.oneof(fc.nat(300), fc.nat(20_000)), { seed: 1, numRuns: 4000 });
  const all = sizes.map((size, index) => ({
    pk: `p${(index * 7919) % 4001}`,
    sk: "s",
    data: (index % 2 ? "secret" : "public") + "x".repeat(size),
  }));
  await store.writeMany("state", all, []);
  await store.writeMany(
    "state",
    [],
    all.filter(({ data }) => data.startsWith("secret")),
  );
  await store.close();
  expect(readFileSync(file).includes("secret")).toBe(true);

  const again = await openSqliteStore(file);
  const wiped = Promise.all([again.wipeDeleted(), again.wipeDeleted()]);
  const added = rows(30, { data: "y".repeat(1500) });
  for (const row of added) await again.put("state", row);
  await wiped;
  const kept = [...all.filter(({ data }) => data.startsWith("public")), ...added];
  const byKey = (items) => new Map(items.map(({ pk, sk, data }) => [`${pk} ${sk}`, data]));
  expect(byKey(await collect(again.scan("state")))).toEqual(byKey(kept));
  await again.close();
  expect(readFileSync(file).includes("secret")).toBe(false);
  expect(new Database(file).prepare("PRAGMA integrity_check").pluck().all()).toEqual(["ok"]);
});

test("a wipe leaves alone a file that another program has given auto_vacuum", async () => {
  const file = join(scratchFolder(), "help.sqlite");
  createSqliteFile(file);
  const other = new Database(file);
  other.exec("PRAGMA auto_vacuum = FULL; VACUUM");
  other.close();
  const store = await openSqliteStore(file);
  await expect(store.wipeDeleted()).rejects.toThrow("auto_vacuum");
  await store.writeMany("state", rows(3), []);
  await store.close();
  expect(new Database(file).prepare("PRAGMA integrity_check").pluck().all()).toEqual(["ok"]);
});
