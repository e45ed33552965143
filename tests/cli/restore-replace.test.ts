// `restore --replace`: the games go back to the backup, and who may get in does not.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Level } from "level";
import { expect, test } from "vitest";
import { openServices } from "../../cli/open-store.ts";
import { setBanned } from "../../functions/accounts/bans.ts";
import { club } from "../clubs/clubs.ts";
import { apiAt, ok, outcome, playMoves, signUp, table, via } from "../support/api.ts";
import { codeIn, useMailServer } from "../support/mail-server.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import { launchServer, runUntilKilled, scratchFolder } from "../support/process.ts";
import { expectWhole } from "./expect-whole.ts";
import { filesIn, zeroBytes } from "./folder-damage.ts";
import { failure, fileWith, run } from "./run.ts";

const mail = useMailServer();

const OLD = "tests/fixtures/store/0.1.0";
const MAY_HAVE_COME_BACK = /may have come back: deleted accounts, revoked tokens/;

const serviceIn = (folder) => manualService({ folder, env: { ...mail.env, ...WITH_OPERATOR } });
const replace = (file, folder, ...flags) => run(["restore", file, "--replace", "--data-dir", folder, ...flags]);
const oldStoresIn = (folder) => readdirSync(folder).filter((name) => name.startsWith("before-restore-"));
const dumpOf = async (folder) => (await run(["backup", "-", "--data-dir", folder])).stdout;
const itemsIn = (dump) => dump.trim().split("\n").slice(1, -1);

async function backUp({ store }) {
  const file = join(scratchFolder(), "help.jsonl.gz");
  expect((await run(["backup", file], store.env)).code).toBe(0);
  return file;
}

/** A stopped data folder with all that the service has stored by now. */
async function stopped({ store }) {
  const folder = scratchFolder();
  cpSync(store.env.HELP_DATA_DIR, folder, { recursive: true });
  return folder;
}

async function goBack(site, file) {
  const folder = await stopped(site);
  const { code, stdout, stderr } = await replace(file, folder, "--json");
  expect({ code, stderr }).toEqual({ code: 0, stderr: "" });
  return { ...(await serviceIn(folder)), folder, result: JSON.parse(stdout) };
}

/** A site with a backup, after which one of two players has deleted their account. */
async function siteWithDeletion() {
  const site = await serviceIn(scratchFolder());
  const [stays, gone] = [await signUp(site.url, "Stays"), await signUp(site.url, "Gone")];
  const file = await backUp(site);
  await ok(gone.send("DELETE", "/v1/me"));
  const outcomesAt = ({ url }) => Promise.all([stays, gone].map((player) => outcome(via(player, url).get("/v1/me"))));
  return { site, file, folder: await stopped(site), outcomesAt, stays };
}

test("games go back, and tokens, codes, webhooks, blocks, bans and hidden games stay as they were last", async () => {
  const site = await serviceIn(scratchFolder());
  const [game, hidden] = [await table(site.url, { seed: "back" }), await table(site.url, { visibility: "public" }, 1)];
  const [north, banned, pardoned] = game.players;
  const ban = ({ id }, banned) => ok(operatorAt(site.url).patch(`/v1/operator/players/${id}`, { banned }));
  const newToken = (name) => ok(north.post("/v1/me/tokens", { name, scopes: ["read"] }));
  const newWebhook = (name) =>
    ok(north.post("/v1/me/webhooks", { url: `https://hooks.example/${name}`, events: ["game.rematch"] }));
  const [revoked, ended] = [await newToken("revoked"), await newWebhook("ended")];
  const deviceCode = await ok(north.post("/v1/me/device-codes"));
  const { version } = await ok(north.get(game.path));
  await ban(pardoned, true);
  const file = await backUp(site);

  await ban(pardoned, false);
  await playMoves(game, 2);
  await ban(banned, true);
  await ok(north.send("DELETE", `/v1/me/tokens/${revoked.id}`));
  await ok(north.send("DELETE", `/v1/me/webhooks/${ended.id}`));
  await ok(site.anyone.post("/v1/sign-ins", { code: deviceCode.code }));
  await ok(north.send("PUT", `/v1/me/blocks/${banned.id}`));
  await ok(operatorAt(site.url).send("DELETE", `/v1/operator/games/${hidden.id}`));
  const [made, added, late] = [await newToken("made"), await newWebhook("added"), await signUp(site.url)];
  const { recoveryCode } = await ok(north.post("/v1/me/recovery-code"));
  const pushKey = await ok(north.get("/v1/push-key"));

  const { url, anyone, result, folder } = await goBack(site, file);
  expect(result.carriedOver).toEqual({ kept: 4, deleted: 0, leftBehind: 1, unknown: [] });
  const again = via(north, url);
  expect((await ok(again.get(game.path))).version).toBe(version);
  const uses = [revoked, made, banned, pardoned, late].map(({ token }) => outcome(apiAt(url, token).get("/v1/me")));
  expect(await Promise.all(uses)).toEqual(["401 unauthenticated", "200", "403 banned", "200", "401 unauthenticated"]);
  const codes = [north.recoveryCode, deviceCode.code, recoveryCode, banned.recoveryCode, pardoned.recoveryCode];
  expect(await Promise.all(codes.map((code) => outcome(anyone.post("/v1/sign-ins", { code }))))).toEqual([
    "401 unauthenticated",
    "401 unauthenticated",
    "201",
    "403 banned",
    "201",
  ]);
  expect((await ok(again.get("/v1/me/webhooks"))).items).toMatchObject([{ id: added.id }]);
  expect(await ok(again.get("/v1/me/blocks"))).toEqual(await ok(north.get("/v1/me/blocks")));
  expect(await ok(again.get("/v1/push-key"))).toEqual(pushKey);
  expect(await outcome(anyone.get(hidden.path))).toBe("404 not-found");
  expect((await ok(via(hidden.host, url).get("/v1/me/games"))).items).toEqual([]);

  expect([result.oldStore]).toEqual(oldStoresIn(folder).map((name) => join(folder, name)));
  expect(itemsIn(await dumpOf(result.oldStore))).toEqual(itemsIn(await dumpOf(site.store.env.HELP_DATA_DIR)));
});

test("a notice that has ended since the backup does not come back", async () => {
  const site = await serviceIn(scratchFolder());
  const setNotice = (text) => ok(operatorAt(site.url).send("PUT", "/v1/operator/notice", { body: { text } }));
  await setNotice("Upgrade tonight");
  const file = await backUp(site);
  await setNotice(null);
  expect(await ok((await goBack(site, file)).anyone.get("/v1/site"))).toMatchObject({ notice: null });
});

test("a club's link that was replaced since the backup stays replaced", async () => {
  const site = await serviceIn(scratchFolder());
  const organiser = await signUp(site.url);
  const newClub = (name) => ok(organiser.post("/v1/clubs", { name }));
  const [club, erased] = [await newClub("Harbour"), await newClub("Erased")];
  const file = await backUp(site);
  const renewed = await ok(organiser.post(`/v1/clubs/${club.id}/invite`));
  await ok(organiser.send("DELETE", `/v1/clubs/${erased.id}/members/${organiser.id}`));

  const newcomer = await signUp((await goBack(site, file)).url);
  const join = ({ id, invite }) => outcome(newcomer.post(`/v1/clubs/${id}/join`, { invite }));
  expect([await join(club), await join(renewed), await join(erased)]).toEqual(["404 not-found", "200", "200"]);
});

test("a game's replaced invite stays replaced, and a club whose organiser was banned gets another", async () => {
  const site = await serviceIn(scratchFolder());
  const { host, path, invite } = await table(site.url, { visibility: "private" }, 1);
  const group = await club(site.url, 2);
  const heir = group.members[1];
  const file = await backUp(site);
  await ok(heir.post(`${path}/join`, { invite }));
  const renewed = await ok(host.delete(`${path}/seats/1?keepOut=true`));
  await setBanned(site.services, group.organiser.id, true);

  const { url, anyone } = await goBack(site, file);
  expect(await outcome(anyone.get(path, { "help-invite": invite }))).toBe("404 not-found");
  expect((await ok(via(host, url).get(path))).invite).toBe(renewed.invite);
  expect((await ok(via(heir, url).get(group.path))).inherited).toBe(true);
});

test("revoking a token still ends what it has set up since the backup, also through one that has signed out", async () => {
  const site = await serviceIn(scratchFolder());
  const owner = await signUp(site.url);
  const file = await backUp(site);
  const madeBy = async (maker) => {
    const made = await ok(maker.post("/v1/me/tokens", { name: "Device", scopes: ["read", "play", "manage"] }));
    return { ...made, ...apiAt(site.url, made.token) };
  };
  const lost = await madeBy(owner);
  const between = await madeBy(lost);
  const last = await madeBy(between);
  const { recoveryCode } = await ok(last.post("/v1/me/recovery-code"));
  await ok(between.send("DELETE", `/v1/me/tokens/${between.id}`));

  const { url, anyone } = await goBack(site, file);
  expect(await outcome(via(last, url).get("/v1/me"))).toBe("200");
  await ok(via(owner, url).send("DELETE", `/v1/me/tokens/${lost.id}`));
  expect(await outcome(via(last, url).get("/v1/me"))).toBe("401 unauthenticated");
  expect(await outcome(anyone.post("/v1/sign-ins", { code: recoveryCode }))).toBe("401 unauthenticated");
});

test("an account that was deleted since leaves no name, word or address, before any worker has run", async () => {
  const site = await serviceIn(scratchFolder());
  const game = await table(site.url, { seed: "deleted", title: "Secret title" });
  const [gone, east] = game.players;
  await ok(gone.patch("/v1/me", { name: "Secret name" }));
  await ok(gone.post(`${game.path}/chat`, { text: "Secret words" }));
  await mail.confirm(gone, "secret@example.org", site.settle);
  const file = await backUp(site);
  const secrets = /Secret (title|name|words)|secret@example/g;
  expect(new Set((await dumpOf(site.store.env.HELP_DATA_DIR)).match(secrets)).size).toBe(4);
  await ok(gone.send("DELETE", "/v1/me"));

  const { url, anyone, folder, result } = await goBack(site, file);
  expect(result.carriedOver).toMatchObject({ kept: 2, deleted: 1 });
  expect((await dumpOf(folder)).match(secrets)).toBeNull();
  expect(await outcome(via(gone, url).get("/v1/me"))).toBe("401 unauthenticated");
  expect(await outcome(anyone.post("/v1/sign-ins", { code: gone.recoveryCode }))).toBe("401 unauthenticated");
  expect((await ok(via(east, url).get(game.path))).seats[0].resigned).toBe(true);
});

test("an address leads to whoever had it last, and one that has complained stays stopped", async () => {
  const site = await serviceIn(scratchFolder());
  const [changes, removes, takes] = await Promise.all([0, 1, 2].map(() => signUp(site.url)));
  await mail.confirm(changes, "first@example.org", site.settle);
  await mail.confirm(removes, "removed@example.org", site.settle);
  const file = await backUp(site);
  await mail.confirm(changes, "second@example.org", site.settle);
  await mail.confirm(takes, "first@example.org", site.settle);
  await ok(removes.send("DELETE", "/v1/me/email"));
  await ok(operatorAt(site.url).post("/v1/operator/mail-stops", { address: "angry@example.org", reason: "complaint" }));
  await site.settle();
  const addresses = ["first", "second", "removed", "angry"].map((name) => `${name}@example.org`);
  for (const address of addresses) mail.take(address);

  const { url, anyone, settle } = await goBack(site, file);
  for (const address of addresses.slice(0, 3)) await ok(anyone.post("/v1/sign-in-mails", { address }));
  await via(removes, url).send("PUT", "/v1/me/email", { body: { address: "angry@example.org" } });
  await settle();
  const signedIn = [];
  for (const mails of addresses.map(mail.take)) {
    const answers = mails.map((one) => ok(anyone.post("/v1/sign-ins", { code: codeIn(one) })));
    signedIn.push((await Promise.all(answers)).map(({ id }) => id));
  }
  expect(signedIn).toEqual([[takes.id], [changes.id], [], []]);
});

test("going to an earlier backup first forgets no deletion, and names the accounts that it cannot vouch for", async () => {
  const earlier = await backUp(await serviceIn(scratchFolder()));
  const { file, folder, outcomesAt, stays } = await siteWithDeletion();
  expect((await replace(earlier, folder)).stdout).toContain("The backup lacks 1 account of the old store.");
  const { stdout, stderr } = await replace(file, folder, "--json");
  expect(JSON.parse(stdout).carriedOver).toEqual({ kept: 0, deleted: 1, leftBehind: 0, unknown: [stays.id] });
  expect(stderr).toMatch(MAY_HAVE_COME_BACK);
  expect(oldStoresIn(folder)).toHaveLength(2);
  expect(await outcomesAt(await serviceIn(folder))).toEqual(["200", "401 unauthenticated"]);
});

test("a bad backup, a running service and tables are refused, and nothing changes", async () => {
  const { file, folder } = await siteWithDeletion();
  const before = filesIn(folder);
  expect(await replace(fileWith(readFileSync(file).subarray(0, -20)), folder)).toEqual(failure(2, "truncated"));
  const tables = { HELP_DYNAMODB_ENDPOINT: "http://127.0.0.1:1", HELP_DATA_DIR: folder };
  expect(await run(["restore", file, "--replace"], tables)).toEqual(failure(2, "only on a data folder"));
  expect(filesIn(folder)).toEqual(before);
  const { url } = await launchServer({ HELP_DATA_DIR: folder });
  expect(await replace(file, folder)).toEqual(failure(1, "is locked.*stop the service"));
  expect([oldStoresIn(folder), await outcome(apiAt(url).post("/v1/players", { name: "Next" }))]).toEqual([[], "201"]);
});

test.each([
  ["is no database", (folder) => writeFileSync(join(folder, "help.sqlite"), "Not a database. ".repeat(999))],
  ["has lost its journal", (folder) => rmSync(join(folder, "help.sqlite-wal"))],
])("an old store that %s is kept as it is, with a warning", async (_, damage) => {
  const { file, folder, outcomesAt } = await siteWithDeletion();
  damage(folder);
  if (existsSync(join(folder, "help.sqlite-wal"))) writeFileSync(join(folder, "help.sqlite-wal"), "");
  const before = filesIn(folder).filter((line) => line.startsWith("help.sqlite"));
  const { code, stderr } = await replace(file, folder);
  expect([code, stderr]).toEqual([0, expect.stringMatching(/^The old store cannot be read/)]);
  expect(stderr).toMatch(MAY_HAVE_COME_BACK);
  expect(filesIn(join(folder, oldStoresIn(folder)[0]))).toEqual(before);
  expect(await outcomesAt(await serviceIn(folder))).toEqual(["200", "200"]);
});

test("a folder without a store is restored into, with a warning", async () => {
  const folder = join(scratchFolder(), "mistyped");
  const { code, stderr } = await replace(`${OLD}.jsonl`, folder);
  expect([code, stderr, oldStoresIn(folder)]).toEqual([0, expect.stringMatching(/^The old store is missing/), []]);
});

test.each([
  ["whole", () => {}, { kept: expect.any(Number), deleted: 0, leftBehind: 0, unknown: [] }],
  ["damaged", (store) => zeroBytes(join(store, "000008.ldb"), 8192, 4096), null],
])("a %s store of release 0.1 is replaced, but not while that release runs", async (_, damage, carriedOver) => {
  const folder = scratchFolder();
  cpSync(`${OLD}.data`, folder, { recursive: true });
  damage(join(folder, "store"));
  const before = filesIn(join(folder, "store"));
  const lock = new Level(join(folder, "lock"));
  await lock.open();
  expect(await replace(`${OLD}.jsonl`, folder).finally(() => lock.close())).toEqual(failure(1, "is locked"));
  const result = JSON.parse((await replace(`${OLD}.jsonl`, folder, "--json")).stdout);
  expect(result.carriedOver).toEqual(carriedOver);
  expect(filesIn(join(result.oldStore, carriedOver ? "store.old" : "store"))).toEqual(before);
  const expected = JSON.parse(readFileSync(`${OLD}.expected.json`, "utf8"));
  travelTo(expected.madeAt);
  await expectWhole(await manualService({ folder }), expected);
});

test("an account that release 0.1 has deleted, which left no mark, stays deleted", async () => {
  const folder = scratchFolder();
  await run(["restore", `${OLD}.jsonl`, "--data-dir", folder]);
  const { host } = JSON.parse(readFileSync(`${OLD}.expected.json`, "utf8"));
  const { state, store } = await openServices({ HELP_DATA_DIR: folder }, "change");
  await state.deleteAll(`player#${host.id}`).finally(store.close);
  const copy = await stopped({ store: { env: { HELP_DATA_DIR: folder } } });
  expect((await replace(`${OLD}.jsonl`, copy)).stdout).toContain("deleted 1 again");
  expect(await outcome(apiAt((await serviceIn(copy)).url, host.token).get("/v1/me"))).toBe("401 unauthenticated");
});

test("after kill -9 at each step it can be run again, and the old store stays whole", async () => {
  const { site, file, folder: original, outcomesAt } = await siteWithDeletion();
  const items = itemsIn(await dumpOf(site.store.env.HELP_DATA_DIR));
  const refusals = [];
  for (const step of [/^moving$/, /^before-restore-/, /^unfinished$/, /^help\.sqlite-wal$/]) {
    const folder = scratchFolder();
    cpSync(original, folder, { recursive: true });
    await runUntilKilled(["restore", file, "--replace", "--data-dir", folder], { folder, name: step });
    if (existsSync(join(folder, "replacing"))) refusals.push(await run(["serve", "--data-dir", folder]));
    expect(await replace(file, folder)).toMatchObject({ code: 0, stderr: "" });
    expect(itemsIn(await dumpOf(join(folder, oldStoresIn(folder).sort()[0])))).toEqual(items);
    expect(await outcomesAt(await serviceIn(folder))).toEqual(["200", "401 unauthenticated"]);
  }
  expect(refusals.length).toBeGreaterThan(0);
  expect(refusals).toEqual(refusals.map(() => failure(1, "If it broke off, run it again")));
});

test("a run that was killed between moving the database and its journal is completed", async () => {
  const { file, folder, outcomesAt } = await siteWithDeletion();
  mkdirSync(join(folder, "moving"));
  writeFileSync(join(folder, "replacing"), "before-restore-20300101T000000.000Z\n");
  renameSync(join(folder, "help.sqlite"), join(folder, "moving/help.sqlite"));
  expect(await run(["backup", "-", "--data-dir", folder])).toEqual(failure(1, "run it again"));
  expect(await replace(file, folder)).toMatchObject({ code: 0, stderr: "" });
  expect(await outcomesAt(await serviceIn(folder))).toEqual(["200", "401 unauthenticated"]);
});
