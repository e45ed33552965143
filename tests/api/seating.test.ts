import { describe, expect, test } from "vitest";
import { allItems, ok, outcome, signUp, table, tally } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();

test("a new game has its defaults, its host in seat 0 and its bots in the last seats", async () => {
  const host = await signUp(service.url, "Host", { bot: true });
  const game = await ok(host.post("/v1/games", { seats: 4, bots: ["easy", "hard"] }));
  expect(game).toMatchObject({
    ...{ version: 1, status: "waiting", visibility: "unlisted", turnSeconds: 172_800, practice: false, turn: null },
    rules: { pointsToWin: 3, helperScores: false },
    you: { seat: 0, hand: [], legalMoves: [] },
    url: `https://help.example/#/games/${game.id}`,
  });
  expect(game.seats.map(({ name, bot }) => [name, bot])).toEqual([
    ["Host", "external"],
    [null, null],
    ["Bot 3", "easy"],
    ["Bot 4", "hard"],
  ]);
});

test.each([
  { seats: 2 },
  { seats: 6 },
  { seats: 3, bots: ["easy", "easy", "easy"] },
  { seats: 3, seed: "s", visibility: "public" },
  { seats: 3, turnSeconds: 4 },
  { seats: 3, rules: { pointsToWin: 11 } },
  { seats: 3, turnSecond: 60 },
])("a game of %j is refused", async (options) => {
  const host = await signUp(service.url);
  const { body } = await host.post("/v1/games", options);
  expect([body.code, body.errors.length]).toEqual(["invalid-request", 1]);
});

test("joining twice is harmless, and a full game starts and turns strangers away", async () => {
  const { path, players } = await table(service.url, {}, 2);
  expect((await ok(players[1].post(`${path}/join`))).version).toBe(2);
  const strangers = await Promise.all(Array.from({ length: 10 }, () => signUp(service.url)));
  const outcomes = await Promise.all(strangers.map((stranger) => outcome(stranger.post(`${path}/join`))));
  expect(tally(outcomes)).toEqual({ 200: 1, "409 game-full": 9 });
  expect(await ok(players[1].post(`${path}/join`))).toMatchObject({ status: "playing", you: { seat: 1 } });
});

test("the host frees a seat and starts early, and the rest are renumbered in order", async () => {
  const { path, players, host } = await table(service.url, { seats: 5 }, 4);
  expect(await outcome(players[1].delete(`${path}/seats/2`))).toBe("403 not-the-host");
  expect(await outcome(host.delete(`${path}/seats/0`))).toBe("400 invalid-request");
  expect((await ok(host.delete(`${path}/seats/1`))).seats[1]).toMatchObject({ playerId: null, name: null });
  expect(await outcome(players[2].post(`${path}/start`))).toBe("403 not-the-host");
  expect((await ok(host.post(`${path}/start`))).seats.map(({ name }) => name)).toEqual(["North", "South", "West"]);
  expect(await outcome(host.post(`${path}/start`))).toBe("409 game-started");
  expect(await outcome(host.delete(`${path}/seats/1`))).toBe("409 game-started");
});

test("two players start only with bots", async () => {
  const { path, host } = await table(service.url, { seats: 4 }, 2);
  expect(await outcome(host.post(`${path}/start`))).toBe("409 too-few-players");
  const game = await ok(host.post(`${path}/start`, { bot: "easy" }));
  expect(game.seats.map(({ bot }) => bot)).toEqual([null, null, "easy", "easy"]);
});

describe("a private game", () => {
  test("does not exist without a seat or the invite", async () => {
    const { path, invite } = await table(service.url, { visibility: "private" }, 1);
    const stranger = await signUp(service.url);
    const unknown = await stranger.get("/v1/games/unknown");
    const answers = await Promise.all([
      stranger.get(path),
      stranger.get(`${path}?at=1`),
      stranger.get(`${path}/events`),
      stranger.get(path, { "help-invite": `${invite}x` }),
      stranger.post(`${path}/join`),
      stranger.post(`${path}/start`),
      stranger.delete(`${path}/seats/1`),
      ...[0, 1, 2].map((version) => stranger.post(`${path}/moves`, { version, move: { type: "no" } })),
    ]);
    expect(unknown.status).toBe(404);
    for (const { body } of answers) expect(body).toEqual(unknown.body);
  });

  test("shows its invite to its players, and in no event", async () => {
    const { path, invite, players } = await table(service.url, { visibility: "private" });
    expect((await ok(players[1].get(path))).invite).toBe(invite);
    const watched = await ok(service.anyone.get(path, { "help-invite": invite }));
    expect(JSON.stringify([watched, await allItems(players[0], `${path}/events`)])).not.toContain(invite);
  });
});
