import { expect, test } from "vitest";
import { allItems, ok, onTurn, outcome, playMoves, table } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";

const longGame = { seed: "clocks", rules: { pointsToWin: 10 } };
const typesAfter = async (game, version) =>
  (await allItems(game.host, `${game.path}/events?after=${version}`)).map(({ type }) => type);

test("at the deadline, and not before, a move is made and marked", async () => {
  const service = await manualService();
  const game = await table(service.url, longGame);
  await service.settle();
  const { view } = await onTurn(game);
  travelTo(Date.parse(view.turn.deadline) - 1);
  await service.settle();
  expect(await typesAfter(game, view.version)).toEqual([]);
  travelTo(view.turn.deadline);
  await service.settle();
  expect((await typesAfter(game, view.version)).slice(0, 2)).toEqual([
    "clockExpired",
    expect.stringMatching(/Played$/),
  ]);
  expect((await ok(game.host.get(game.path))).moves).toBe(1);
});

test("a late move stands until the clock's is stored, and of two that race exactly one does", async () => {
  const service = await manualService({ dynamo: true });
  const winners = new Set();
  for (const slow of ["clock", "player", "neither"]) {
    const game = await table(service.url, longGame);
    const { player, view, request } = await onTurn(game);
    travelTo(view.turn.deadline);
    // Both have decided before either put arrives.
    const puts = new Map();
    service.proxy.fault = ({ input }) => {
      const racer = input.Item?.actor && (input.Item.actor.S === "clock" ? "clock" : "player");
      return racer && !puts.has(racer) && new Promise((release) => puts.set(racer, release));
    };
    const racers = {
      player: outcome(player.post(`${game.path}/moves`, request)),
      clock: service.wake(game.id, service.coldServices()),
    };
    while (puts.size < 2) await new Promise(setImmediate);
    for (const [racer, release] of puts) if (racer !== slow) release();
    if (puts.has(slow)) await racers[slow === "clock" ? "player" : "clock"].then(() => puts.get(slow)());
    const [answer] = await Promise.all([racers.player, racers.clock]);
    service.proxy.fault = () => undefined;

    const byClock = (await typesAfter(game, view.version)).includes("clockExpired");
    expect(answer).toBe(byClock ? "409 version-conflict" : "200");
    expect((await ok(game.host.get(game.path))).moves).toBe(1);
    winners.add(byClock);
  }
  expect(winners.size).toBe(2);
});

test("after two deadlines in a row a bot stands in, until the player joins again", async () => {
  const service = await manualService();
  const game = await table(service.url, longGame);
  const absent = game.players[1];
  for (let missed = 0; missed < 2; ) {
    const { player, view, request } = await onTurn(game);
    if (player === absent) {
      travelTo(view.turn.deadline);
      missed += 1;
    } else await ok(player.post(`${game.path}/moves`, request));
    await service.settle();
  }
  expect((await ok(absent.get(game.path))).seats[1]).toMatchObject({
    playerId: absent.id,
    bot: "normal",
    standIn: true,
  });
  for (let move = 0; move < 6; move++) {
    expect((await onTurn(game)).player).not.toBe(absent);
    await playMoves(game, 1);
    expect((await ok(absent.get(game.path))).you.legalMoves).toEqual([]);
    await service.settle();
  }
  expect((await ok(absent.get("/v1/me/games"))).items).toMatchObject([{ standIn: true, myTurn: false }]);
  expect((await ok(absent.post(`${game.path}/join`))).seats[1]).toMatchObject({ bot: null, standIn: false });
});

test("more time moves the deadline once per step, and the old one passes quietly", async () => {
  const service = await manualService();
  const game = await table(service.url, { ...longGame, turnSeconds: 100 });
  await service.settle();
  const { player, view } = await onTurn(game);
  const other = game.players.find((someone) => someone !== player);
  const deadline = Date.parse(view.turn.deadline);
  travelTo(deadline - 10_000);
  expect(await outcome(player.post(`${game.path}/more-time`))).toBe("409 own-clock");
  const extended = await ok(other.post(`${game.path}/more-time`));
  expect(Date.parse(extended.turn.deadline)).toBe(deadline + 90_000);
  travelTo(deadline + 1);
  await service.settle();
  expect(await ok(other.post(`${game.path}/more-time`))).toEqual(extended);
  expect((await ok(player.get("/v1/me/games?turn=mine"))).items).toMatchObject([{ deadline: extended.turn.deadline }]);
});

test("a game that has not started within 30 days is abandoned, and leaves the lobby and no timer", async () => {
  const service = await manualService();
  const game = await table(service.url, { visibility: "public" }, 2);
  await service.settle();
  travelTo(Date.now() + 30 * 86_400_000);
  await service.settle();
  expect(await allItems(game.host, `${game.path}/events?after=2`)).toMatchObject([
    { type: "gameAbandoned", reason: "never-started" },
  ]);
  expect((await ok(service.anyone.get("/v1/games"))).items).toEqual([]);
  travelTo(Date.now() + 1000);
  await service.settle();
  expect((await service.services.timers.all().next()).done).toBe(true);
});

test("a game whose every wake-up was lost is found through its timer", async () => {
  const service = await manualService();
  const game = await table(service.url, {}, 1);
  service.appended.length = 0;
  travelTo(Date.now() + 60_000);
  await service.settle();
  expect((await ok(game.host.get("/v1/me/games"))).items).toMatchObject([{ id: game.id }]);
});
