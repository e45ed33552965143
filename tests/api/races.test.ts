import { expect, test } from "vitest";
import { allItems, keyed, ok, onTurn, outcome, playMoves, signUp, table, tally, via } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();

/** Sends a request 50 times at once, through two instances. */
async function fiftyTimes(player, send) {
  const twin = via(player, (await service.another()).url);
  return Promise.all(Array.from({ length: 50 }, (_, index) => send(index % 2 ? player : twin, index)));
}

async function expectOneMove(game) {
  const { version, moves } = await ok(game.host.get(game.path));
  const events = await allItems(game.host, `${game.path}/events`);
  expect(moves).toBe(1);
  expect(events.map((event) => event.version)).toEqual(Array.from({ length: version }, (_, index) => index + 1));
}

test.each([
  ["without keys", () => ({})],
  ["each with its own key", (index) => keyed(`key-${index}`)],
])("of 50 racing moves %s, one wins", async (_, headers) => {
  const game = await table(service.url);
  const { player, request } = await onTurn(game);
  const answers = await fiftyTimes(player, (client, index) =>
    outcome(client.post(`${game.path}/moves`, request, headers(index))),
  );
  expect(tally(answers)).toEqual({ 200: 1, "409 version-conflict": 49 });
  await expectOneMove(game);
});

test("one move sent 50 times at once with one key is 50 equal successes, and again much later", async () => {
  const game = await table(service.url, { rules: { pointsToWin: 1 } });
  const { player, request } = await onTurn(game);
  const send = (client) => ok(client.post(`${game.path}/moves`, request, keyed("once")));
  const answers = await fiftyTimes(player, send);
  for (const answer of answers) expect(answer).toEqual(answers[0]);
  await expectOneMove(game);
  await playMoves(game);
  expect(await send(player)).toEqual(answers[0]);
  expect(await ok(player.post(`${game.path}/moves`, request, keyed('"once"')))).toEqual(answers[0]);
});

test("a move's key counts per player and version, and refuses another body", async () => {
  const game = await table(service.url, { rules: { pointsToWin: 10 } });
  const moves = `${game.path}/moves`;
  const { player, request } = await onTurn(game);
  await ok(player.post(moves, request, keyed("k")));
  const otherBody = { ...request, move: { type: "giveBack", card: "1" } };
  expect(await outcome(player.post(moves, otherBody, keyed("k")))).toBe("422 idempotency-key-reused");
  expect(await outcome(game.players.find((other) => other !== player).post(moves, request, keyed("k")))).toBe(
    "409 version-conflict",
  );
  for (let count = 2; count < 8; count++) {
    const turn = await onTurn(game);
    expect((await ok(turn.player.post(moves, turn.request, keyed("k")))).moves).toBe(count);
  }
});

test("one key makes one game, for its player alone", async () => {
  const [host, other] = [await signUp(service.url), await signUp(service.url)];
  const create = (client, seats = 3) => client.post("/v1/games", { seats }, keyed("new"));
  const games = await fiftyTimes(host, (client) => ok(create(client)));
  for (const game of games) expect(game).toEqual(games[0]);
  await ok(other.post(`/v1/games/${games[0].id}/join`));
  expect(await ok(create(host))).toEqual(games[0]);
  expect(await outcome(create(host, 4))).toBe("422 idempotency-key-reused");
  expect((await ok(create(other))).id).not.toBe(games[0].id);
});

test("a start sent again gets its first success, not a 409", async () => {
  const { path, host } = await table(service.url, { seats: 4 }, 3);
  const answers = await fiftyTimes(host, (client) => ok(client.post(`${path}/start`, undefined, keyed("go"))));
  for (const answer of answers) expect(answer).toEqual(answers[0]);
  expect(await outcome(host.post(`${path}/start`, { bot: "easy" }, keyed("go")))).toBe("422 idempotency-key-reused");
});

test("a late retry changes nothing, also when the first request had nothing to change", async () => {
  const { path, host, players } = await table(service.url, {}, 2);
  const first = await ok(players[1].post(`${path}/join`, {}, keyed("again")));
  await ok(host.delete(`${path}/seats/1`));
  expect(await ok(players[1].post(`${path}/join`, {}, keyed("again")))).toEqual(first);
  expect((await ok(host.get(path))).seats[1].playerId).toBeNull();
});
