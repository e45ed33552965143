// A data folder that is damaged, full, or holds a damaged game.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { withStore } from "../../cli/open-store.ts";
import { rebuild } from "../../cli/rebuild.ts";
import { serve } from "../../cli/server/serve.ts";
import { diskFault } from "../../functions/platform/store/sqlite-faults.ts";
import { PAGE_BYTES } from "../../functions/platform/store/sqlite-file.ts";
import { collect } from "../store/conformance.ts";
import { apiAt, ok, signUp } from "../support/api.ts";
import { launchServer, MAIN, scratchFolder } from "../support/process.ts";
import { filesIn, zeroBytes } from "./folder-damage.ts";
import { failure, run } from "./run.ts";

const DUMP = "tests/fixtures/store/0.1.0.jsonl";
const { exports } = JSON.parse(readFileSync("tests/fixtures/store/0.1.0.expected.json", "utf8"));
const [finished, imported] = exports.map(({ id }) => id);

const restored = mkdtempSync(join(tmpdir(), "help-game-"));
beforeAll(() => void execFileSync(process.execPath, [MAIN, "restore", DUMP, "--data-dir", restored]));
afterAll(() => rmSync(restored, { recursive: true }));

function copyOf(folder = restored) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

async function serveOn(HELP_DATA_DIR) {
  const instance = await serve({ HELP_DATA_DIR, PORT: "0", HELP_LOG_LEVEL: "off" });
  onTestFinished(instance.close);
  return instance;
}

test.each([
  ["is missing", (file) => rmSync(file)],
  ["is empty", (file) => truncateSync(file)],
  ["is cut short", (file) => truncateSync(file, 5 * 4096)],
  ["has a zeroed first block", (file) => zeroBytes(file, 0, 4096)],
  ["has a zeroed block", (file) => zeroBytes(file, 6 * PAGE_BYTES, 4096)],
  ["has half a page zeroed", (file) => zeroBytes(file, 5.5 * PAGE_BYTES, 4096)],
])("a folder whose database %s is refused, and nothing in it is lost", async (_, damage) => {
  const folder = copyOf();
  damage(join(folder, "help.sqlite"));
  const before = filesIn(folder);
  await expect(serveOn(folder)).rejects.toThrow(/^The data folder .* is damaged \(.+\).*restore a backup.*$/);
  await expect(withStore({ HELP_DATA_DIR: folder }, async () => {}, "read")).rejects.toThrow("is damaged");
  expect(filesIn(folder)).toEqual(expect.arrayContaining(before));
});

test("after a kill, a copy without the journal is refused in one line, and a whole copy has every write", async () => {
  const folder = scratchFolder();
  const server = await launchServer({ HELP_DATA_DIR: folder });
  const { id, token } = await signUp(server.url);
  await server.kill();
  const [partial, whole] = [copyOf(folder), copyOf(folder)];
  rmSync(join(partial, "help.sqlite-wal"));
  for (const command of [["serve"], ["backup", "-"]]) {
    expect(await run([...command, "--data-dir", partial])).toEqual(
      failure(1, `${partial} is damaged .help.sqlite-wal`),
    );
  }
  for (const name of ["store", "help.lock", "help.sqlite-shm"]) rmSync(join(whole, name));
  expect((await ok(apiAt((await serveOn(whole)).url, token).get("/v1/me"))).id).toBe(id);
});

test.skipIf(process.platform === "win32")("only its owner can read the store", () => {
  expect(statSync(join(restored, "help.sqlite")).mode & 0o777).toBe(0o600);
});

test.skipIf(process.platform === "win32")(
  "a restore that runs out of room says so in one line, and can be run again",
  async () => {
    const folder = scratchFolder();
    const args = [MAIN, "restore", DUMP, "--data-dir", folder];
    // The limit on a file's size stands in for a full disk, which a test cannot make without special rights.
    const limited = spawnSync("sh", ["-c", 'ulimit -f 160; exec "$@"', "sh", process.execPath, ...args], {
      encoding: "utf8",
    });
    expect({ code: limited.status, stdout: limited.stdout, stderr: limited.stderr }).toEqual(
      failure(1, `${folder} .*full`),
    );
    expect(await run(args.slice(1))).toMatchObject({ code: 0, stderr: "" });
  },
);

test.each([{ rawCode: 13 }, { code: "ENOSPC" }])("a full disk is named as such: %j", (error) => {
  expect(diskFault({ ...error, message: "" }, "/data/help.sqlite").message).toBe(
    "The data folder /data is on a full disk: free some space, and try again.",
  );
});

const itemsOf = (store, id) => collect(store.range("log", id, { low: 1, high: 10_000 }));
const remove = (store, { game, version }) => store.delete("log", { pk: game, sk: version });

test("backup, restore and rebuild name a game that has lost an item, and go on with the rest", async () => {
  const [folder, target] = [copyOf(), scratchFolder()];
  await withStore({ HELP_DATA_DIR: folder }, async ({ store }) =>
    remove(store, (await itemsOf(store, finished)).at(-2)),
  );
  const file = join(scratchFolder(), "backup.jsonl");
  for (const args of [
    ["backup", file, "--data-dir", folder],
    ["restore", file, "--data-dir", target],
    ["rebuild", "--data-dir", target],
  ]) {
    const { code, stdout, stderr } = await run([...args, "--json"]);
    expect([code, JSON.parse(stdout).damaged]).toEqual([3, [finished]]);
    expect(stderr).toMatch(new RegExp(`^The log of game ${finished} has a gap.*\n$`));
  }
  const anyone = apiAt((await serveOn(target)).url);
  expect(await ok(anyone.get(`/v1/games/${imported}/export`))).toEqual(exports[1]);
});

test.each([
  ["has a gap before", (store, items) => remove(store, items[0])],
  ["has a gap before", (store, items) => remove(store, items[4])],
  ["has lost its items after", (store, items) => remove(store, items.at(-1))],
  ["is damaged", (store, items) => store.put("log", { ...items[4], commands: "[" })],
  ["does not match its hash", (store, items) => store.put("log", { ...items[4], head: items[3].head })],
])("damage anywhere in a log is found: %s", async (words, damage) => {
  const { games, damaged } = await withStore({ HELP_DATA_DIR: copyOf() }, async (services) => {
    await damage(services.store, await itemsOf(services.store, finished));
    return rebuild(services);
  });
  expect([games, ...damaged]).toEqual([5, [finished, expect.stringContaining(words)]]);
});

test("the service deletes rows past their ttl", async () => {
  const { services, tick } = await serveOn(scratchFolder());
  const [past, future] = [
    { pk: "test", sk: "past" },
    { pk: "test", sk: "future" },
  ];
  await services.state.put(past, {}, new Date(Date.now() - 2000));
  await services.state.put(future, {}, new Date(Date.now() + 600_000));
  await tick();
  expect(await services.store.getMany("state", [past, future])).toMatchObject([future]);
});

test("a deletion has the file wiped", async () => {
  const { services, url } = await serveOn(scratchFolder());
  const wipe = vi.spyOn(services.store, "wipeDeleted");
  await ok((await signUp(url)).delete("/v1/me"));
  await expect.poll(() => wipe.mock.settledResults[0]?.type).toBe("fulfilled");
});
