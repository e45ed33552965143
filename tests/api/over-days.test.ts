import { expect, test } from "vitest";
import { allItems, keyed, ok, onTurn, outcome, playMoves, signUp, table } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();

async function settled(reader, path) {
  await service.idle();
  return reader.get(path);
}
const holding = ({ headers }) => ({ "if-none-match": headers.get("etag") });

test("the inbox names the players, and a waiting poll returns when the turn comes", async () => {
  const game = await table(service.url, { seed: "inbox" });
  const { player, view, request } = await onTurn(game);
  const { items } = await ok(settled(player, "/v1/me/games"));
  expect(items).toMatchObject([{ id: game.id, status: "playing", myTurn: true, deadline: view.turn.deadline }]);
  expect(items[0].seats.map(({ name }) => name)).toEqual(["North", "East", "South"]);

  const next = game.players[(view.turn.seat + 1) % 3];
  const before = await next.get("/v1/me/games?turn=mine");
  expect(before.body.items).toEqual([]);
  expect((await next.get("/v1/me/games?turn=mine", holding(before))).status).toBe(304);
  const waiting = ok(next.get("/v1/me/games?turn=mine&wait=25", holding(before)));
  await ok(player.post(`${game.path}/moves`, request));
  expect((await waiting).items).toMatchObject([{ id: game.id, myTurn: true }]);

  const end = (await playMoves(game)).at(-1);
  expect((await ok(settled(next, "/v1/me/games?status=finished"))).items).toMatchObject([
    { scores: end.seats.map(({ score }) => score), winners: end.winners, endedAt: end.updatedAt, myTurn: false },
  ]);
});

test("the lobby holds the public games with a free seat", async () => {
  const lobby = async () => (await ok(settled(service.anyone, "/v1/games"))).items.map(({ id }) => id);
  await table(service.url, {}, 1);
  await table(service.url, { visibility: "private" }, 1);
  const older = await table(service.url, { visibility: "public" }, 2);
  const newer = await table(service.url, { visibility: "public" }, 1);
  expect(await lobby()).toEqual([newer.id, older.id]);
  expect((await allItems(service.anyone, "/v1/games?limit=1")).map(({ id }) => id)).toEqual([newer.id, older.id]);
  await ok(newer.host.post(`${older.path}/join`));
  expect((await ok(newer.host.post(`${newer.path}/resign`))).status).toBe("abandoned");
  expect(await lobby()).toEqual([]);
});

test("all who ask for a rematch get the same game, whose held seats no stranger can take", async () => {
  const options = {
    seats: 4,
    bots: ["easy"],
    seed: "again",
    turnSeconds: 600,
    rules: { pointsToWin: 1, helperScores: true },
  };
  const game = await table(service.url, options);
  const stranger = await signUp(service.url);
  expect(await outcome(game.host.post(`${game.path}/rematch`))).toBe("409 game-not-finished");
  await playMoves(game);
  expect(await outcome(stranger.post(`${game.path}/rematch`))).toBe("403 not-a-player");

  const first = await ok(game.players[1].post(`${game.path}/rematch`));
  expect(first).toMatchObject({
    status: "waiting",
    practice: false,
    turnSeconds: 600,
    rules: options.rules,
    you: { seat: 0 },
  });
  expect(first.seats.map((seat) => seat.heldFor ?? seat.bot)).toEqual([
    null,
    game.players[0].id,
    game.players[2].id,
    "easy",
  ]);
  expect(await outcome(stranger.post(`/v1/games/${first.id}/join`))).toBe("409 game-full");
  expect((await ok(settled(game.host, "/v1/me/games?status=waiting"))).items).toMatchObject([
    { id: first.id, invited: true },
  ]);
  const answers = await Promise.all(game.players.map((player) => ok(player.post(`${game.path}/rematch`))));
  expect(answers.map(({ id }) => id)).toEqual([first.id, first.id, first.id]);
  expect((await ok(game.host.get(`/v1/games/${first.id}`))).round).toBeGreaterThan(0);
});

test("a private game's rematch is private, and racing for it makes one game", async () => {
  const game = await table(service.url, { visibility: "private", rules: { pointsToWin: 1 } });
  await playMoves(game);
  const answers = await Promise.all(game.players.map((player) => ok(player.post(`${game.path}/rematch`))));
  expect(new Set(answers.map(({ id }) => id)).size).toBe(1);
  expect(await outcome(service.anyone.get(`/v1/games/${answers[0].id}`, { "help-invite": game.invite }))).toBe(
    "404 not-found",
  );
});

test("a rematch can be declined and asked for again, outlives a cancellation, and waits for no deleted account", async () => {
  const game = await table(service.url, { visibility: "private", rules: { pointsToWin: 1 } });
  await playMoves(game);
  const [host, guest, leaver] = game.players;
  await ok(leaver.delete("/v1/me"));
  const cancelled = await ok(host.post(`${game.path}/rematch`, undefined, keyed("first")));
  await ok(host.post(`/v1/games/${cancelled.id}/resign`));
  expect(await ok(host.post(`${game.path}/rematch`, undefined, keyed("first")))).toEqual(cancelled);

  const { id } = await ok(host.post(`${game.path}/rematch`));
  await ok(guest.post(`/v1/games/${id}/resign`));
  const started = await ok(guest.post(`${game.path}/rematch`));
  expect([started.id === cancelled.id, started.id, started.seats.map(({ bot }) => bot)]).toEqual([
    false,
    id,
    [null, null, "normal"],
  ]);
});

test("chat is for the players, keeps its order and its text, waits, and leaves the version alone", async () => {
  const game = await table(service.url, {}, 2);
  const chat = `${game.path}/chat`;
  const stranger = await signUp(service.url);
  expect(await outcome(stranger.get(chat))).toBe("403 not-a-player");
  expect(await outcome(stranger.post(chat, { text: "Hi" }))).toBe("403 not-a-player");
  for (const text of ["", " ", "a".repeat(501), "\u001b[2J"]) {
    expect(await outcome(game.host.post(chat, { text }))).toBe("400 invalid-request");
  }

  const waiting = ok(game.players[1].get(`${chat}?wait=25`, holding(await game.players[1].get(chat))));
  const text = `<b>two\nlines</b>${"😀".repeat(484)}`;
  const said = await ok(game.host.post(chat, { text }, keyed("once")));
  expect((await waiting).items).toEqual([{ number: 1, playerId: game.host.id, name: "North", text, at: said.at }]);
  expect(await ok(game.host.post(chat, { text }, keyed("once")))).toEqual(said);
  expect(await outcome(game.host.post(chat, { text: "other" }, keyed("once")))).toBe("422 idempotency-key-reused");

  await Promise.all(
    Array.from({ length: 10 }, (_, index) => ok(game.players[index % 2].post(chat, { text: `${index}` }))),
  );
  expect((await allItems(game.host, `${chat}?after=8&limit=2`)).map(({ number }) => number)).toEqual([9, 10, 11]);
  expect((await ok(game.host.get(game.path))).version).toBe(2);
});
