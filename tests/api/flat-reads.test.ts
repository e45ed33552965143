// Reads that must not grow with a game's length or a player's past.
import { expect, test } from "vitest";
import { gameLog } from "../../functions/games/log/game-log.ts";
import { listRowsOf } from "../../functions/lists/list-rows.ts";
import { writeRows } from "../../functions/lists/write-rows.ts";
import { allItems, keyed, ok, onTurn, outcome, playMoves, signUp, table } from "../support/api.ts";
import { playGame } from "../support/games.ts";
import { manualService, travelTo } from "../support/manual-service.ts";

/** How many items `work` takes from the store's ranges. */
async function itemsReadBy({ services: { store } }, work) {
  const { range } = store;
  let items = 0;
  store.range = async function* (...args) {
    for await (const item of range(...args)) {
      items += 1;
      yield item;
    }
  };
  await work();
  store.range = range;
  return items;
}

test("a keyed command reads as little late in a game as early, and its late retry gets the first answer", async () => {
  const service = await manualService();
  const game = await table(service.url, { seed: "flat", rules: { pointsToWin: 10 } });
  const gifts = [];
  async function giveTime(key) {
    const { player } = await onTurn(game);
    const giver = game.players.find((other) => other !== player);
    const send = () => ok(giver.post(`${game.path}/more-time`, undefined, keyed(key)));
    return itemsReadBy(service, async () => gifts.push({ send, answer: await send() }));
  }
  const early = await giveTime("early");
  await playMoves(game, 60);
  expect(await giveTime("late")).toBe(early);
  await playMoves(game, 1);
  for (const { send, answer } of gifts) expect(await send()).toEqual(answer);

  const { roundUpTo, load } = gameLog(service.services);
  const { version, round, moves } = (await load(game.id)).game;
  const events = await allItems(game.host, `${game.path}/events`);
  const deal = events.findLast(({ type }) => type === "roundDealt").version;
  expect(round).toBeGreaterThan(1);
  expect((await roundUpTo(game.id, version)).map((event) => event.version)).toEqual(
    events.slice(deal - 1).map((event) => event.version),
  );
  expect(await itemsReadBy(service, () => roundUpTo(game.id, version))).toBeLessThan(moves / 2);
});

test("in a game of the last release, whose keys are not noted, a retry is still found", async () => {
  const service = await manualService();
  const { store, state } = service.services;
  const game = await table(service.url, { seats: 4 }, 1);
  const guest = await signUp(service.url);
  const first = await store.get("log", { pk: game.id, sk: 1 });
  await store.put("log", { ...first, label: JSON.stringify({ invite: "old", replay: false }) });
  const join = (body) => guest.post(`${game.path}/join`, body, keyed("join"));
  await ok(join({}));
  await ok(guest.post(`${game.path}/resign`));
  await state.deleteAll(`game#${game.id}`, "receipt#");
  Object.assign(gameLog(service.services), gameLog(service.coldServices()));
  expect((await ok(join({}))).version).toBe(2);
  expect(await outcome(join({ entropy: "other" }))).toBe("422 idempotency-key-reused");
  expect((await ok(guest.get(game.path))).you).toBeNull();
});

test("statistics read only the games since the last call, and count a game whose row comes late", async () => {
  const service = await manualService();
  const player = await signUp(service.url);
  const { game } = playGame(1);
  const finish = (id, endedAt) => {
    const seats = game.seats.with(0, { ...game.seats[0], playerId: player.id });
    const rows = listRowsOf(id, { ...game, seats, updatedAt: new Date(endedAt).toISOString() });
    return writeRows(service.services, rows.slice(0, 1), []);
  };
  const stats = () => ok(player.get("/v1/me/stats"));
  for (let index = 0; index < 50; index++) await finish(`old${index}`, Date.now() - 86_400_000 - index);
  await finish("recent", Date.now());
  expect(await stats()).toMatchObject({ games: 51, rounds: 51 * game.seats[0].rounds });
  expect(await itemsReadBy(service, stats)).toBe(2);
  travelTo(Date.now() + 3_600_000);
  await finish("new", Date.now());
  expect([(await stats()).games, (await stats()).games]).toEqual([52, 52]);
  await finish("late", Date.now() - 7 * 86_400_000);
  expect((await stats()).games).toBe(53);
});

test("a count that release 0.2 kept is made anew with the resigned games, also one whose row comes late", async () => {
  const service = await manualService();
  const player = await signUp(service.url);
  const { game } = playGame(1);
  const resign = (id) => {
    const seats = game.seats.with(0, { ...game.seats[0], playerId: player.id, absence: "resigned" });
    const ended = { status: "abandoned", winners: [], updatedAt: new Date(Date.now() - 86_400_000).toISOString() };
    return writeRows(service.services, listRowsOf(id, { ...game, ...ended, seats }).slice(0, 1), []);
  };
  const stats = () => ok(player.get("/v1/me/stats"));
  const counts = { ...(await stats()), games: 7, wins: 7 };
  for (let index = 0; index < 20; index++) await resign(`old${index}`);
  const kept = { all: counts, own: counts, from: `4#${9e14 - Date.now()}` };
  await service.services.state.put({ pk: `inbox#${player.id}`, sk: "~statistics" }, kept);
  expect([await stats(), await stats()]).toMatchObject(Array(2).fill({ games: 20, wins: 0 }));
  expect(await itemsReadBy(service, stats)).toBeLessThan(10);
  await resign("late");
  expect(await stats()).toMatchObject({ games: 21, wins: 0 });
});
