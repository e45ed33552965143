import { expect, test, vi } from "vitest";
import { players as playersOf } from "../../functions/accounts/players.ts";
import { standingsCsv } from "../../functions/clubs/standings-csv.ts";
import { OWN_STORE } from "../../functions/platform/hosting.ts";
import { verifyWithRelease } from "../release/last-release.ts";
import { allItems, keyed, ok, outcome, playMoves, signUp, tally } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import {
  abandonTables,
  club,
  expectStandingsOfGames,
  gameAt,
  playTables,
  SHORT_SEASON,
  startSeason,
  tablesIn,
} from "./clubs.ts";

async function clubOf(size) {
  const service = await manualService({ env: { HELP_RATE_LIMIT: "off", ...WITH_OPERATOR } });
  return { ...service, group: await club(service.url, size) };
}

const seatedIn = ({ tables }) => tables.flatMap(({ players }) => players).sort();
const idsOf = (players) => players.map(({ id }) => id).sort();

test("a season runs by itself to its standings, in ordinary games, without its organiser", async () => {
  const { group, settle, services } = await clubOf(8);
  const { organiser, members } = group;
  const players = members.slice(1);
  const season = await startSeason(group, { players: idsOf(players), seats: 4, turnSeconds: 3600 });
  const [table, otherTable] = season.first.rounds[0].tables;
  expect([table.players.length, otherTable.players.length]).toEqual([4, 3]);

  const game = await ok(organiser.get(`/v1/games/${table.gameId}`));
  expect(game).toMatchObject({
    status: "playing",
    visibility: "unlisted",
    turnSeconds: 3600,
    rules: { pointsToWin: 1 },
  });
  expect(game.seats.map(({ playerId }) => playerId)).toEqual(table.players);
  expect(table).toMatchObject({ status: "playing", waitingFor: table.players[game.turn.seat], winners: [] });
  const [moved] = await playMoves(gameAt(group, table), 1);
  await settle();
  expect((await season.read()).rounds[0].tables[0].waitingFor).toBe(table.players[moved.turn.seat]);
  expect(await allItems(players[0], "/v1/me/games")).toMatchObject([
    { title: "Winter · 1/2", status: "playing", invited: false },
  ]);

  await playTables(group, [table]);
  await settle();
  expect((await season.read()).rounds).toMatchObject([
    { tables: [{ status: "finished", waitingFor: null }, { status: "playing" }] },
  ]);
  await playTables(group, [otherTable]);
  await settle();
  await playTables(group, (await season.read()).rounds[1].tables);
  await settle();

  const finished = await season.read();
  expect(finished.status).toBe("finished");
  expect(finished.rounds.map(seatedIn)).toEqual([idsOf(players), idsOf(players)]);
  await expectStandingsOfGames(organiser, finished);
  expect((await ok(organiser.get(group.path))).seasons).toEqual([
    { id: season.id, name: "Winter", status: "finished" },
  ]);
  for (const { gameId } of tablesIn(finished)) {
    expect(await verifyWithRelease("0.2.0", await ok(organiser.get(`/v1/games/${gameId}/export`)))).toMatchObject({
      verdict: "sound",
    });
  }
  const csv = await organiser.get(`${season.path}/standings`);
  expect(csv.headers.get("content-type")).toBe("text/csv; charset=utf-8");
  expect(csv.body).toContain(`rank,name,games,points,score,playerId\r\n1,"${finished.standings[0].name}",2,`);

  // The first release stops at a timer whose type it does not know.
  await startSeason(group);
  await settle();
  for await (const { job } of services.timers.all()) expect(job.type).not.toBe("season");
});

test("a season is refused with its cause, a club runs one at a time, and a retry starts no second", async () => {
  const { group } = await clubOf(3);
  const ids = idsOf(group.members);
  const start = (terms, key?) => group.organiser.post(`${group.path}/seasons`, { ...SHORT_SEASON, ...terms }, key);
  const pointerOf = async (terms) => (await start(terms)).body.errors[0].pointer;
  expect(await pointerOf({ players: [...ids, "stranger"] })).toBe("/players/3");
  expect(await pointerOf({ players: [ids[0], ...ids] })).toBe("/players/1");
  expect(await pointerOf({ rounds: 21 })).toBe("/rounds");
  expect(await outcome(start({ players: ids.slice(1) }))).toBe("409 too-few-players");

  const keys = ["a", "a", "b", "b"];
  const answers = await Promise.all(keys.map((key) => start({}, keyed(key))));
  expect(tally(await Promise.all(answers.map(outcome)))).toEqual({ 201: 2, "409 limit-reached": 2 });
  const [first, twin] = answers.filter(({ status }) => status === 201);
  expect(twin.body).toEqual(first.body);
  expect(await outcome(start({ rounds: 3 }, keyed(keys[answers.indexOf(first)])))).toBe("422 idempotency-key-reused");
});

test("whoever leaves, is removed, banned or deleted is not seated again, and with two left it finishes", async () => {
  const { group, settle, url } = await clubOf(7);
  const { organiser, members, path } = group;
  const [, leaver, removed, banned, deleted, ...staying] = members;
  const season = await startSeason(group, { rounds: 5 });
  await abandonTables(group, season.first.rounds[0].tables);
  await ok(leaver.delete(`${path}/members/${leaver.id}`));
  await ok(organiser.delete(`${path}/members/${removed.id}`));
  await ok(operatorAt(url).patch(`/v1/operator/players/${banned.id}`, { banned: true }));
  await ok(deleted.delete("/v1/me"));
  await settle();

  const { rounds, standings } = await season.read();
  expect(rounds[0].tables).toMatchObject([{ status: "abandoned" }, { status: "abandoned" }]);
  expect(seatedIn(rounds[1])).toEqual(idsOf([organiser, ...staying]));
  expect(standings.map(({ points }) => points)).toEqual(Array(7).fill(0));
  expect(standings.find(({ playerId }) => playerId === deleted.id).name).toBe("Player 5");

  await ok(staying[0].delete(`${path}/members/${staying[0].id}`));
  await abandonTables(group, rounds[1].tables);
  await settle();
  expect(await season.read()).toMatchObject({ status: "finished", rounds: [{}, {}] });
});

test("a table at which nobody moves ends by its clocks, and a hidden game counts", async () => {
  const { group, settle, url } = await clubOf(3);
  const season = await startSeason(group, { turnSeconds: 5 });
  for (let waits = 0; waits < 40 && (await season.read()).rounds.length < 2; waits++) {
    travelTo(Date.now() + 6000);
    await settle();
  }
  await ok(operatorAt(url).delete(`/v1/operator/games/${(await season.read()).rounds[1].tables[0].gameId}`));
  await settle();
  const { status, standings } = await season.read();
  expect([status, standings.reduce((sum, { points }) => sum + points, 0)]).toEqual(["finished", 6]);
});

test("after a season is called off its games count, no round starts, and the next season can", async () => {
  const { group, settle } = await clubOf(3);
  const season = await startSeason(group);
  expect(await ok(group.organiser.delete(season.path))).toMatchObject({ status: "cancelled" });
  await startSeason(group, { name: "Spring" });
  await playTables(group, season.first.rounds[0].tables);
  await settle();
  const cancelled = await ok(group.organiser.delete(season.path));
  expect(cancelled).toMatchObject({ status: "cancelled", rounds: [{ tables: [{ status: "finished" }] }] });
  await expectStandingsOfGames(group.organiser, cancelled);
  expect((await ok(group.organiser.get(group.path))).seasons).toMatchObject([
    { status: "cancelled" },
    { status: "playing" },
  ]);
});

test("a season is charged once, to its organiser, and no member's cap refuses its games", async () => {
  // The day must not end during the test.
  travelTo(Date.now());
  const HELP_LIMITS = "seasonGamesPerDay=3, gamesPerDay=0, unfinishedGames=0, clubs=1, clubsPerDay=2";
  const { url, settle } = await manualService({ env: { HELP_LIMITS } });
  const group = await club(url, 3);
  const { organiser, path } = group;
  const start = (rounds, key) => organiser.post(`${path}/seasons`, { ...SHORT_SEASON, rounds }, keyed(key));
  expect(await outcome(start(4, "long"))).toBe("429 rate-limited");
  const { id, rounds } = await ok(start(2, "first"));
  await abandonTables(group, rounds[0].tables);
  await settle();
  expect((await ok(start(2, "first"))).rounds).toHaveLength(2);
  await ok(organiser.delete(`${path}/seasons/${id}`));
  expect([await outcome(start(2, "second")), await outcome(start(1, "third"))]).toEqual(["429 rate-limited", "201"]);

  const maker = await signUp(url);
  const make = () => maker.post("/v1/clubs", { name: "Another" });
  for (let made = 0; made < 2; made++) {
    const own = await ok(make());
    expect(await outcome(make())).toBe("409 limit-reached");
    expect(await outcome(maker.post(`${path}/join`, { invite: group.invite }))).toBe("409 limit-reached");
    await ok(maker.delete(`/v1/clubs/${own.id}/members/${maker.id}`));
  }
  expect(await outcome(make())).toBe("429 rate-limited");
});

test("an organiser's seasons cannot fill a member's cap on unfinished games", async () => {
  const { url, settle } = await manualService({ env: { HELP_LIMITS: "unfinishedGames=1" } });
  const group = await club(url, 3);
  await startSeason(group);
  await settle();
  const open = () => outcome(group.members[1].post("/v1/games", { seats: 3 }));
  expect([await open(), await open()]).toEqual(["201", "409 limit-reached"]);
});

test("members are each other's contacts, and a season ignores blocks", async () => {
  const { group } = await clubOf(3);
  const [north, east, south] = group.members;
  expect(idsOf(await allItems(east, "/v1/me/contacts"))).toEqual(idsOf([north, south]));
  await ok(east.send("PUT", `/v1/me/blocks/${south.id}`));
  await ok(south.send("PUT", `/v1/me/blocks/${east.id}`));
  expect(seatedIn((await startSeason(group)).first.rounds[0])).toEqual(idsOf(group.members));
});

test("a damaged game does not keep its season from being called off", async () => {
  const { group, services } = await clubOf(3);
  const season = await startSeason(group);
  const [{ gameId }] = season.first.rounds[0].tables;
  const { version } = await ok(group.organiser.get(`/v1/games/${gameId}`));
  await services.store.put("log", { game: gameId, version: version + 1, format: 1, commands: "damaged" });
  expect(await ok(group.organiser.delete(season.path))).toMatchObject({ status: "cancelled" });
});

test.each([
  ['Sö "the" One, Jr', '"Sö ""the"" One, Jr"'],
  ["=1+1", `"'=1+1"`],
  [" @SUM(A1)", `"' @SUM(A1)"`],
  ["\u200b-2", `"'\u200b-2"`],
  ["007", `"'007"`],
  ["a;=1+1", `"a;'=1+1"`],
])("in CSV, the name %s stays text", (name, cell) => {
  const standings = [{ rank: 1, name, games: 2, points: 4 / 3, score: 5, playerId: "7Xk" }];
  expect(standingsCsv(standings, ",")).toBe(
    `\ufeffrank,name,games,points,score,playerId\r\n1,${cell},2,1.33,5,7Xk\r\n`,
  );
  expect(standingsCsv(standings, ";")).toContain(`\r\n1;${cell};2;1,33;5;7Xk\r\n`);
});

test("watchers who share a season's answer get the ETag of that answer, also across a change of name", async () => {
  const { group, services } = await clubOf(3);
  const season = await startSeason(group);
  services.hosting = OWN_STORE;
  const waiting = [];
  vi.spyOn(playersOf(services), "names").mockImplementation(
    (ids) => new Promise((resolve) => waiting.push((name) => resolve(new Map(ids.map((id) => [id, name]))))),
  );
  const answers = Promise.all([group.organiser.get(season.path), group.organiser.get(season.path)]);
  await expect.poll(() => waiting.length).toBe(2);
  waiting[0]("Before");
  waiting[1]("After");
  const distinct = async (part) => new Set((await answers).map(part)).size;
  expect(await distinct(({ headers }) => headers.get("etag"))).toBe(
    await distinct(({ body }) => body.standings[0].name),
  );
});
