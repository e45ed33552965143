// Who is credited with a move: in a fork's history, and in the statistics.
import { beforeAll, expect, test } from "vitest";
import { exportGame } from "../../domain/history/export.ts";
import { moverOf } from "../../domain/table/mover.ts";
import { historyWonAlready } from "../history/won-already.ts";
import { ok, onTurn, playMoves, signUp, table } from "../support/api.ts";
import { player as playerNumber, run } from "../support/games.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_RATE_LIMIT: "off" });
let game;
let exported;
let at;

beforeAll(async () => {
  game = await table(service.url, { seed: "whose", rules: { pointsToWin: 1 } });
  at = (await playMoves(game))[1].version;
  exported = await ok(game.host.get(`${game.path}/export`));
});

const namesAt = async (reader, id, version) =>
  (await ok(reader.get(`/v1/games/${id}?at=${version}`))).seats.map(({ name }) => name);

async function resignedFork(player, parentId, version) {
  const fork = await ok(player.post(`/v1/games/${parentId}/forks`, { at: version, seat: 0 }));
  await ok(player.post(`/v1/games/${fork.id}/resign`));
  return fork;
}

test("the moves before a fork of a fork keep their players, until one deletes the account", async () => {
  const [west, centre] = [await signUp(service.url, "West"), await signUp(service.url, "Centre")];
  const first = await resignedFork(west, game.id, at);
  const second = await resignedFork(centre, first.id, first.version);
  expect(await namesAt(centre, second.id, at)).toEqual(["North", "East", "South"]);
  expect(await namesAt(centre, second.id, first.version)).toEqual(["West", "Bot 2", "Bot 3"]);
  const transcript = () => ok(centre.get(`/v1/games/${second.id}/transcript`));
  expect(await transcript()).toMatch(/starts with North, East, South.*West plays on.*Centre plays on/s);

  await ok(west.delete("/v1/me"));
  expect(await transcript()).toMatch(/Player 1 plays on.*Centre plays on/s);
});

test("a fork of an import shows the file's names, and never those of the accounts that its ids point at", async () => {
  const player = await signUp(service.url);
  const seats = exported.seats.map((seat) => ({ ...seat, name: `File ${seat.seat}` }));
  const copy = await ok(player.post("/v1/replays", { ...exported, seats }));
  const fork = await resignedFork(player, copy.id, at);
  expect(await namesAt(player, fork.id, at)).toEqual(["File 0", "File 1", "File 2"]);

  const again = await ok(player.post("/v1/replays", await ok(player.get(`/v1/games/${fork.id}/export`))));
  expect(await namesAt(player, again.id, at)).toEqual(["File 0", "File 1", "File 2"]);
});

test("no new fork begins where a resigned seat has the points to win, but an earlier one stays sound", async () => {
  const { document, won, before } = historyWonAlready();
  const player = await signUp(service.url);
  const { id } = await ok(player.post("/v1/replays", document));
  expect(await player.post(`/v1/games/${id}/forks`, { at: won.version })).toMatchObject({
    status: 400,
    body: { errors: [{ pointer: "/at", detail: expect.stringContaining("would win without scoring") }] },
  });
  await ok(player.post(`/v1/games/${id}/forks`, { at: before.version }));

  const { events } = run(won, [
    { type: "fork", seat: 0, player: playerNumber(9), bots: won.seats.slice(1).map(() => "easy"), secret: "s" },
    { type: "resign", playerId: "p9" },
  ]);
  const earlier = exportGame("earlier", [...document.events.slice(0, won.version), ...events]);
  expect((await ok(player.post("/v1/replays", earlier))).status).toBe("abandoned");
});

test("an export whose times Python wrote back is imported, and stored in the chain's form", async () => {
  const rewritten = JSON.parse(JSON.stringify(exported).replace(/(\.\d{3})Z"/g, '$1000+00:00"'));
  expect(rewritten.events[0].at).toMatch(/\+00:00$/);
  const { id } = await ok(game.host.post("/v1/replays", rewritten));
  expect(await ok(game.host.get(`/v1/games/${id}/export`))).toEqual({ ...exported, id });
});

test("a player's own figures leave out practice games, and what a bot did in their seat", async () => {
  const real = await table(service.url, { rules: { pointsToWin: 1 } });
  // A round can end before everybody has moved.
  const resigned = (await onTurn(real)).player;
  const stayed = real.players.find((player) => player !== resigned);
  await ok(resigned.post(`${real.path}/resign`));
  await playMoves(real);
  await service.idle();
  const figures = (player) => Promise.all(["", "?only=own"].map((query) => ok(player.get(`/v1/me/stats${query}`))));
  const nothing = { games: 0, wins: 0, rounds: 0, helpGiven: 0, helpFailed: 0, practiceGames: 0, practiceWins: 0 };

  expect(await figures(game.host)).toMatchObject([{ games: 1, practiceGames: 1 }, nothing]);
  const [all, own] = await figures(stayed);
  expect([own, own.games]).toEqual([all, 1]);
  const told = await ok(stayed.get(`${real.path}/transcript`));
  expect(told).toMatch(new RegExp(`${resigned.name}'s bot \\w+s `));
  expect(told).not.toMatch(new RegExp(`${resigned.name} (plays|gives)`));
  expect(await figures(resigned)).toMatchObject([{ rounds: all.rounds }, { ...nothing, games: 1 }]);
});

test("a game resigned against bots counts as not won, and one that was called off does not count", async () => {
  const resigned = await table(service.url, { bots: ["easy", "easy"] });
  const { host } = resigned;
  const calledOff = await ok(host.post("/v1/games", { seats: 3 }));
  for (const { id } of [resigned, calledOff]) {
    expect((await ok(host.post(`/v1/games/${id}/resign`))).status).toBe("abandoned");
  }
  await service.idle();
  for (const query of ["", "?only=own"]) {
    expect(await ok(host.get(`/v1/me/stats${query}`))).toMatchObject({ games: 1, wins: 0 });
  }
});

test("a player learns which moves their own autoplay made, and nobody else does", async () => {
  const away = await table(service.url, { seed: "try", rules: { pointsToWin: 1 } });
  const [byHand] = await playMoves(away, 1);
  for (const player of away.players.slice(0, 2)) await ok(player.patch("/v1/me", { autoplay: "all" }));
  await service.idle();
  await ok(away.players[2].post(`${away.path}/resign`));
  await service.idle();

  const { events } = await ok(away.host.get(`${away.path}/export`));
  const movesOf = (seat) =>
    events.filter((event) => event.version > byHand.version && moverOf(event) === seat).map(({ version }) => version);
  const autoplayed = async (seat, after = 0) =>
    (await ok(away.players[seat].get(`${away.path}/orders?autoplay=true&after=${after}`))).autoplayed;
  expect(movesOf(0).length).toBeGreaterThan(0);
  expect(await Promise.all([0, 1, 2].map((seat) => autoplayed(seat)))).toEqual([movesOf(0), movesOf(1), []]);
  expect(await autoplayed(0, movesOf(0)[0])).toEqual(movesOf(0).slice(1));
});
