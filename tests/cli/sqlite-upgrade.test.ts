// The SQLite file of release 0.2 gets format 2. tests/release/folder-of-0.2.test.ts plays on it afterwards.
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { beforeEach, expect, test, vi } from "vitest";
import { entryOf } from "../../cli/backup/format.ts";
import { layoutOf } from "../../cli/data-folder/layout.ts";
import { lockFolder } from "../../cli/data-folder/lock.ts";
import { withStore } from "../../cli/open-store.ts";
import { PAGE_BYTES } from "../../functions/platform/store/sqlite-file.ts";
import { collect } from "../store/conformance.ts";
import { MAIN, runUntilKilled, scratchFolder } from "../support/process.ts";
import { filesIn, zeroBytes } from "./folder-damage.ts";
import { failure } from "./run.ts";

const FIXTURE = "tests/fixtures/store/0.2.0";
const backedUp = new Set(readFileSync(`${FIXTURE}.jsonl`, "utf8").trim().split("\n").slice(1, -1).map(JSON.parse));

// Each migration tells the operator what it did.
beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

function copyOf(folder = `${FIXTURE}.data`) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

/** Runs SQL in another process, since the driver would keep the file open in this one. */
function resultOf(folder, sql) {
  const script = `const db = new (require("libsql"))(process.argv[1]); console.log(db.prepare(process.argv[2]).pluck().all()[0])`;
  return spawnSync(process.execPath, ["-e", script, join(folder, "help.sqlite"), sql], {
    encoding: "utf8",
  }).stdout.trim();
}

const formatOf = (folder) => Number(resultOf(copyOf(folder), "PRAGMA user_version"));

const entriesIn = (HELP_DATA_DIR, access?) =>
  withStore(
    { HELP_DATA_DIR },
    async ({ store }) => {
      const entriesOf = async (table) => (await collect(store.scan(table))).map((item) => entryOf(table, item));
      return new Set([...(await entriesOf("log")), ...(await entriesOf("state"))]);
    },
    access,
  );

test("every item stays as the release's own backup has it, and becomes plain JSON", async () => {
  const folder = copyOf();
  expect(await entriesIn(folder)).toEqual(backedUp);
  expect(await entriesIn(folder)).toEqual(backedUp);
  const rows = "(SELECT attributes FROM log UNION ALL SELECT attributes FROM state)";
  expect(resultOf(copyOf(folder), `SELECT sum(json_valid(attributes)) FROM ${rows}`)).toBe(String(backedUp.size));
  // Release 0.2 refuses every format above 1 as that of a later release.
  expect(formatOf(folder)).toBe(2);
  expect(console.error).toHaveBeenCalledOnce();
});

test("while release 0.2 runs on the folder, a backup reads it whole, and nothing changes it", async () => {
  const folder = copyOf();
  const before = filesIn(folder);
  const lock = lockFolder(layoutOf(folder));
  expect(await entriesIn(folder, "read")).toEqual(backedUp);
  await expect(entriesIn(folder)).rejects.toThrow("is locked by another process");
  lock.close();
  expect(filesIn(folder)).toEqual(before);
});

const FILLER = 15_000;

/** The recorded folder with so many more rows that the migration writes to the journal long before it commits. */
function largeFolder() {
  const folder = copyOf();
  const database = new Database(join(folder, "help.sqlite"));
  database.exec(`
    WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${FILLER})
    INSERT INTO log SELECT 'filler', n, NULL, NULL, (SELECT attributes FROM log LIMIT 1 OFFSET 1) FROM numbers`);
  database.close();
  return folder;
}

async function expectWholeWithFiller(folder) {
  const entries = [...(await entriesIn(folder))];
  const isFiller = ({ item }) => item.game?.S === "filler";
  expect(new Set(entries.filter((entry) => !isFiller(entry)))).toEqual(backedUp);
  expect(entries.filter((entry) => isFiller(entry) && entry.item.commands)).toHaveLength(FILLER);
}

test("after kill -9 in the middle of the migration, the file has the old format, and opens whole", async () => {
  const folder = largeFolder();
  const moment = { folder, name: /^help\.sqlite-wal$/, bytes: 20 * PAGE_BYTES };
  const { code } = await runUntilKilled(["serve", "--data-dir", folder], moment);
  expect([code, formatOf(folder)]).toEqual([null, 1]);
  await expectWholeWithFiller(folder);
});

test.skipIf(process.platform === "win32")("on a full disk it says so in one line, and works later", async () => {
  const folder = largeFolder();
  // The limit on a file's size stands in for a full disk, which a test cannot make without special rights.
  const limit = `ulimit -f ${Math.ceil(statSync(join(folder, "help.sqlite")).size / 1024)}; exec "$@"`;
  const command = [process.execPath, MAIN, "rebuild", "--data-dir", folder];
  const { status, stdout, stderr } = spawnSync("sh", ["-c", limit, "sh", ...command], { encoding: "utf8" });
  expect({ code: status, stdout, stderr }).toEqual(failure(1, `${folder} .*full`));
  expect(formatOf(folder)).toBe(1);
  await expectWholeWithFiller(folder);
});

test("a damaged file is refused, and not rewritten", async () => {
  const folder = largeFolder();
  zeroBytes(join(folder, "help.sqlite"), 6 * PAGE_BYTES, 4096);
  const before = filesIn(folder);
  await expect(entriesIn(folder)).rejects.toThrow("is damaged");
  expect(filesIn(folder)).toEqual(expect.arrayContaining(before));
});
