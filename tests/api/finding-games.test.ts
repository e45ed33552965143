// The filters of a player's games, and their record against another player.
import { expect, test } from "vitest";
import { gameLog } from "../../functions/games/log/game-log.ts";
import { listsFollower } from "../../functions/lists/follower.ts";
import { rebuildLists } from "../../functions/lists/rebuild.ts";
import { statisticsOf } from "../../functions/lists/statistics.ts";
import { writeRows } from "../../functions/lists/write-rows.ts";
import { allItems, ok, outcome, playMoves, signUp, table, via } from "../support/api.ts";
import { runJob } from "../support/jobs.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { pastGame } from "../support/past-games.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const record = (player, query) => ok(player.get(`/v1/me/stats?${query}`));
const found = async (player, query) => (await allItems(player, `/v1/me/games?${query}`)).map(({ id }) => id);

/** How many rows of inboxes and records `work` takes from the store. */
async function rowsReadBy({ services: { store } }, work) {
  const { range, get } = store;
  let rows = 0;
  const note = (pk) => (rows += Number(/^(inbox|records)#/.test(pk)));
  store.range = async function* (table, pk, bounds) {
    for await (const item of range(table, pk, bounds)) {
      note(pk);
      yield item;
    }
  };
  store.get = (table, key) => {
    note(key.pk);
    return get(table, key);
  };
  await work();
  Object.assign(store, { range, get });
  return rows;
}

async function recordKeysOf({ services }, { id }) {
  const rows = [];
  for await (const { pk, sk } of services.store.scan("state"))
    if (pk === `records#${id}` || pk === `inbox#${id}`) rows.push(sk);
  return rows;
}

test("games are filtered and counted by opponent and by result", async () => {
  const { url, services } = await manualService();
  const me = await signUp(url);
  const games = [
    [["ada", "bob"], { winners: [0] }],
    [["bob", "ada"], { winners: [0, 2] }],
    [["ada", { playerId: null, bot: "easy" }], { winners: [1], own: { absence: "resigned" } }],
    [[{ playerId: "ada", absence: "timed-out" }, "bob"], { winners: [1] }],
    [["ada", "bob"], { winners: [0], own: { absence: "timed-out" } }],
    [["ada", "bob"], { winners: [1], practice: true }],
    [["bob", "eve"], { winners: [1] }],
    [["ada", "bob"], { winners: [], status: "abandoned", own: { absence: "resigned" } }],
    [["ada", "bob"], { winners: [], status: "abandoned" }],
  ];
  await services.state.writeMany(
    games.map((game, age) => pastGame(me.id, age, ...game)),
    [],
  );
  const ids = (...ages) => ages.map((age) => `game${age}`);

  expect(await found(me, "with=ada&limit=3")).toEqual(ids(0, 1, 2, 3, 4, 5, 7, 8));
  expect(await found(me, "result=won")).toEqual(ids(0, 1, 4));
  expect(await found(me, "result=lost&with=bob&status=finished&limit=1")).toEqual(ids(3, 5, 6));
  expect(await found(me, "with=ada&status=abandoned")).toEqual(ids(7, 8));
  expect(await found(me, "with=bot-2")).toEqual(ids(2));
  for (const query of ["result=lost&status=abandoned", "result=lost&turn=mine", "with=nobody"])
    expect(await found(me, query)).toEqual([]);
  const { next } = await ok(me.get("/v1/me/games?with=ada&limit=1"));
  for (const path of [`games?with=bob&cursor=${next}`, "games?result=drawn", "games?with=", "stats?with=a%23b"])
    expect(await outcome(me.get(`/v1/me/${path}`)), path).toMatch(/^400/);

  const { token } = await ok(me.post("/v1/me/tokens", { name: "Reader", scopes: ["read"] }));
  expect(await record(via(me, url, token), "with=ada")).toMatchObject({ games: 7, wins: 3, theirWins: 4 });
  expect(await record(me, "with=ada&only=own")).toMatchObject({ games: 6, wins: 2, theirWins: 2 });
  expect(await record(me, "with=bot-2")).toMatchObject({ games: 1, wins: 0, theirWins: 0 });
  expect(await record(me, "with=nobody")).toMatchObject({ games: 0, theirWins: 0 });
  expect(await record(me, `with=${me.id}`)).toEqual({ ...(await record(me, "")), games: 8, theirWins: 3 });
});

test("a filtered request reads no more rows at 10,000 games than at 1,000", async () => {
  const service = await manualService();
  const { services } = service;
  const game = await table(service.url, { bots: ["easy", "easy"] });
  const me = game.host;
  await ok(me.post(`${game.path}/resign`));
  const stored = await gameLog(services).load(game.id);
  const ending = { stored, seen: stored.game, unseen: [], notes: { turn: { seat: 0 } }, awaited: null, deadline: null };

  async function readsAt(count, had) {
    const mates = (age) => [age % 4 === 0 ? "friend" : `other${age % 30}`, age === 999 ? "rare" : "regular"];
    const rows = times(count - had, (index) =>
      pastGame(me.id, had + index, mates(had + index), { winners: [index % 3] }),
    );
    await services.state.writeMany(rows, []);
    await writeRows(services, rows.slice(0, 1), []);
    // Games end until the worker counts ahead, so the first request is measured too. No game's own job does the reading.
    const { afterwards } = await listsFollower.follow(services, ending);
    service.sent.length = 0;
    for (let left = 5000; left > 0 && service.sent.length === 0; left--)
      expect(await rowsReadBy(service, afterwards)).toBe(0);
    for (const wakeUp of service.sent) await runJob(services, wakeUp);

    const reads = [];
    for (const path of ["stats?with=friend", "stats?with=rare", "games?with=nobody", "games?with=friend&result=won"])
      reads.push(await rowsReadBy(service, () => ok(me.get(`/v1/me/${path}`))));
    const theirWins = rows.filter(({ data }) => data.seats[1].playerId === "friend" && data.result.winners[0] === 1);
    return { reads, theirWins: theirWins.length };
  }
  const few = await readsAt(1000, 0);
  expect(await ok(me.get("/v1/me/games?with=rare"))).toEqual({ items: [], next: expect.any(String) });
  expect(await found(me, "with=rare")).toEqual(["game999"]);
  const many = await readsAt(10_000, 1000);
  expect([few.reads, many.reads]).toEqual(Array(2).fill([4, 4, 501, 501]));
  expect(await record(me, "with=friend")).toMatchObject({ games: 2500, theirWins: few.theirWins + many.theirWins });
});

test("a record counts each game once, though counts race, die halfway, are voided or are damaged", async () => {
  const { url, services, coldServices } = await manualService();
  const me = await signUp(url);
  const gamesWith = async (id, through = services) => (await statisticsOf(through, me.id, id)).all.games;
  const expectGames = async (count) =>
    expect(await Promise.all(["ada", "bob", me.id, "ada"].map((id) => gamesWith(id)))).toEqual(Array(4).fill(count));
  const add = (age, changes = {}) => writeRows(services, [pastGame(me.id, age, ["ada", "bob"], changes)], []);
  async function addNew(age) {
    await add(age, { updatedAt: new Date().toISOString() });
    travelTo(Date.now() + 3_600_000);
  }
  await add(0);
  await expectGames(1);

  await addNew(1);
  const dying = coldServices();
  const { replace } = dying.state;
  dying.state.replace = (key, ...rest) =>
    key.sk === "bob" ? Promise.reject(new Error("Died")) : replace(key, ...rest);
  await expect(gamesWith("ada", dying)).rejects.toThrow("Died");
  await addNew(2);
  await expectGames(3);

  // A slow count has read its records when a late row voids them, and others count anew.
  await addNew(3);
  const slow = coldServices();
  const slowReplace = slow.state.replace;
  let meanwhile;
  slow.state.replace = async (...args) => {
    meanwhile ??= add(4).then(() => expectGames(5));
    await meanwhile;
    return slowReplace(...args);
  };
  expect(await gamesWith("ada", slow)).toBe(4);
  await expectGames(5);

  await services.state.put({ pk: `records#${me.id}`, sk: "ada" }, "damaged");
  expect(await gamesWith("ada")).toBe(5);
  travelTo(Date.now() - 7_200_000);
  await add(5, { updatedAt: new Date().toISOString() });
  await expectGames(6);
});

test("a record is right after a rebuild, outlasts a block and the other's account, and goes with one's own", async () => {
  const service = await manualService();
  const game = await table(service.url, { seed: "record", rules: { pointsToWin: 1 } });
  const [me, other] = game.players;
  await service.settle();
  expect(await found(me, `with=${other.id}&status=playing`)).toEqual([game.id]);
  await playMoves(game);
  await service.settle();
  const { winners } = await ok(me.get(game.path));
  const expected = { games: 1, wins: Number(winners.includes(0)), theirWins: Number(winners.includes(1)) };
  travelTo(Date.now() + 3_600_000);
  await writeRows(service.services, [pastGame(me.id, 0, [other.id, "ghost"])], []);
  expect(await record(me, `with=${other.id}`)).toMatchObject({ games: 2 });
  await rebuildLists(service.services, { progress() {} });
  expect(await record(me, `with=${other.id}`)).toMatchObject(expected);
  expect(await record(me, "with=ghost")).toMatchObject({ games: 0 });

  await ok(other.send("PUT", `/v1/me/blocks/${me.id}`));
  await record(other, `with=${me.id}`);
  expect(await recordKeysOf(service, other)).toContain(me.id);
  await ok(other.delete("/v1/me"));
  travelTo(Date.now() + 120_000);
  await service.settle();
  expect(await recordKeysOf(service, other)).toEqual([]);
  // A count may still be under way when the account goes.
  await statisticsOf(service.services, other.id);
  expect(await recordKeysOf(service, other)).toEqual([]);
  expect(await record(me, `with=${other.id}`)).toMatchObject(expected);
});
