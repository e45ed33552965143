// The data folder of release 0.1, as tests/release/record-data-folder.ts has recorded it.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Level } from "level";
import { beforeEach, expect, test, vi } from "vitest";
import { entryOf } from "../../cli/backup/format.ts";
import { openStore } from "../../cli/open-store.ts";
import { collect } from "../store/conformance.ts";
import { apiAt, ok, outcome } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { runUntilKilled, scratchFolder } from "../support/process.ts";
import { expectWhole } from "./expect-whole.ts";
import { filesIn, zeroBytes } from "./folder-damage.ts";

const FIXTURE = "tests/fixtures/store/0.1.0";
const expected = JSON.parse(readFileSync(`${FIXTURE}.expected.json`, "utf8"));
const oldEntries = new Set(readFileSync(`${FIXTURE}.jsonl`, "utf8").trim().split("\n").slice(1, -1).map(JSON.parse));

// Each migration tells the operator what it did.
beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

function oldFolder() {
  const folder = scratchFolder();
  cpSync(`${FIXTURE}.data`, folder, { recursive: true });
  return folder;
}

const open = (HELP_DATA_DIR, env = {}) => openStore({ HELP_DATA_DIR, HELP_PUBLIC_URL: "https://help.example", ...env });

/** Every item is the one that the release's own backup of the folder holds. */
async function expectSameItems(folder) {
  const { store } = await open(folder);
  const entries = [];
  for (const table of ["log", "state"])
    entries.push(...(await collect(store.scan(table))).map((item) => entryOf(table, item)));
  await store.close();
  expect(new Set(entries)).toEqual(oldEntries);
}

test("it opens by itself, whole, and its old store is kept as it was", async () => {
  const folder = oldFolder();
  await expectSameItems(folder);
  expect(filesIn(join(folder, "store.old"))).toEqual(filesIn(`${FIXTURE}.data/store`));
  // This is how release 0.1 opens its store. It must fail, and not serve stale or empty data.
  await expect(new Level(join(folder, "store")).open()).rejects.toThrow();

  travelTo(expected.madeAt);
  const service = await manualService({ folder });
  await expectWhole(service, expected);
  const reader = apiAt(service.url, expected.late.readToken);
  expect((await ok(reader.get("/v1/me"))).id).toBe(expected.late.id);
  expect(await outcome(reader.post("/v1/games", { seats: 3 }))).toBe("403 insufficient-scope");
  expect(await ok(reader.get("/v1/push-key"))).toEqual(expected.late.pushKey);
});

test("it opens whole after kill -9 at each step of the migration", async () => {
  const folder = oldFolder();
  const unfinished = [];
  const steps = [
    { name: /^unfinished$/ },
    { name: /^help\.sqlite$/ },
    { name: /^help\.sqlite-wal$/ },
    { name: /^help\.sqlite-wal$/, afterMs: 20 },
    { name: /^store\.old$/ },
  ];
  for (const step of steps) {
    if (existsSync(join(folder, "store.old"))) break;
    // `backup` migrates as `serve` does, but plays no move afterwards.
    await runUntilKilled(["backup", "-", "--data-dir", folder], { folder, ...step });
    unfinished.push(existsSync(join(folder, "unfinished")));
    const copy = scratchFolder();
    cpSync(folder, copy, { recursive: true });
    await expectSameItems(copy);
  }
  expect(unfinished).toContain(true);
});

test("a migration that was killed just after its last rename is completed, not repeated", async () => {
  const folder = oldFolder();
  await expectSameItems(folder);
  rmSync(join(folder, "store"));
  mkdirSync(join(folder, "unfinished"));
  await expectSameItems(folder);
  expect([existsSync(join(folder, "store")), existsSync(join(folder, "unfinished"))]).toEqual([true, false]);
});

const storeFiles = readdirSync(`${FIXTURE}.data/store`).filter((name) => name !== "LOCK");

test.each([
  ...storeFiles.map((name) => [`${name} is missing`, (store) => rmSync(join(store, name))]),
  ["a table file has a zeroed block", (store) => zeroBytes(join(store, "000008.ldb"), 8192, 4096)],
  ["the journal has a zeroed block", (store) => zeroBytes(join(store, "000009.log"), 1024, 512)],
  ["the journal begins with a zeroed block", (store) => zeroBytes(join(store, "000009.log"), 0, 512)],
])("it is refused and left alone when %s", async (_, damage) => {
  const folder = oldFolder();
  damage(join(folder, "store"));
  const before = filesIn(join(folder, "store"));
  await expect(open(folder)).rejects.toThrow(/^The data folder .* is damaged \(.+\).*restore a backup.*$/);
  expect(filesIn(join(folder, "store"))).toEqual(before);
  expect(readdirSync(folder).sort()).toEqual(["help.lock", "lock", "store"]);
});

test("it is not started afresh when its store is gone, or its tables have other names", async () => {
  const folder = oldFolder();
  await expect(open(folder, { HELP_LOG_TABLE: "other" })).rejects.toThrow("holds the tables help-log, help-state");
  rmSync(join(folder, "store"), { recursive: true });
  await expect(open(folder)).rejects.toThrow("store/ is missing");
});

test("it is left alone while release 0.1 runs on it", async () => {
  const folder = oldFolder();
  const lock = new Level(join(folder, "lock"));
  await lock.open();
  await expect(open(folder).finally(() => lock.close())).rejects.toThrow("is locked by another process");
});

test("an old store that is put back does not replace the newer one", async () => {
  const folder = oldFolder();
  await expectSameItems(folder);
  for (const name of ["store", "store.old"]) rmSync(join(folder, name), { recursive: true });
  cpSync(`${FIXTURE}.data/store`, join(folder, "store"), { recursive: true });
  await expect(open(folder)).rejects.toThrow("holds two stores");
});
