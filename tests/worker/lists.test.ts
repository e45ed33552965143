import { expect, test } from "vitest";
import { listRowsOf } from "../../functions/store/lists.ts";
import { rebuild } from "../../functions/worker/rebuild.ts";
import { allItems, ok, playMoves, signUp, table } from "../support/api.ts";
import { playGame, randomFrom, seated, started } from "../support/games.ts";
import { manualService } from "../support/manual-service.ts";

/** Games in every state. `meddle(id)` runs after every few commands. */
async function playSome({ url }, meddle) {
  const open = await table(url, { visibility: "public", seats: 4 }, 3);
  await meddle(open.id);
  await ok(open.players[1].post(`${open.path}/resign`));
  const renumbered = await table(url, { visibility: "public", seats: 5 }, 4);
  await meddle(renumbered.id);
  await ok(renumbered.host.delete(`${renumbered.path}/seats/1`));
  await ok(renumbered.host.post(`${renumbered.path}/start`));
  renumbered.players.splice(1, 1);
  const finished = await table(url, { seed: "lists", rules: { pointsToWin: 1 } });
  for (let round = 0; round < 4; round++) {
    await playMoves(renumbered, 3);
    await meddle(renumbered.id);
  }
  while ((await playMoves(finished, 2)).length > 0) await meddle(finished.id);
  const rematch = await ok(finished.players[2].post(`${finished.path}/rematch`));
  return [open.id, renumbered.id, finished.id, rematch.id];
}

async function rowsFromTheLog({ services }, ids) {
  const games = await Promise.all(ids.map((id) => services.log.load(id)));
  const rows = games.flatMap(({ id, game }) => listRowsOf(id, game));
  return rows.map(({ pk, sk, data }) => `${pk} ${sk} ${JSON.stringify(data)}`).sort();
}

test("a clean run leaves exactly the rows of each game's last position", async () => {
  const service = await manualService();
  const ids = await playSome(service, service.settle);
  await service.settle();
  const rows = await service.listRows();
  expect(rows).toEqual(await rowsFromTheLog(service, ids));
  // The lobby and 2 seats; 3 seats and a turn; 3 finished; a host and 2 held seats.
  expect(rows).toHaveLength(3 + 4 + 3 + 3);
});

test("duplicated, reordered and overlapping wake-ups on cold workers give the same lists", async () => {
  const service = await manualService();
  const random = randomFrom(1);
  service.proxy.fault = () => (random(3) === 0 ? "delay" : undefined);
  const overlapping = [];
  const ids = await playSome(service, (id) => {
    for (let copy = 0; copy < 3; copy++) overlapping.push(service.wake(id, service.coldServices()));
  });
  await Promise.all([...overlapping, ...service.appended.toReversed().map((id) => service.wake(id))]);
  expect(await service.listRows()).toEqual(await rowsFromTheLog(service, ids));
});

test.each(["goes on", "fails"])(
  "a worker that is overtaken while it writes and then %s leaves no stale row",
  async (fate) => {
    const service = await manualService();
    const game = await table(service.url, { rules: { pointsToWin: 10 } });
    const held = new Promise((isHeld) => {
      service.proxy.fault = ({ input }) => {
        if (!JSON.stringify(input.RequestItems ?? {}).includes('"S":"1#')) return undefined;
        service.proxy.fault = () => undefined;
        return new Promise(isHeld);
      };
    });
    const slow = service.wake(game.id);
    const release = await held;
    await playMoves(game, 2);
    await service.wake(game.id);
    if (fate === "fails") service.proxy.fault = ({ input }) => (input.Item?.sk?.S === "progress" ? "error" : undefined);
    release();
    expect(
      await slow.then(
        () => "goes on",
        () => "fails",
      ),
    ).toBe(fate);
    service.proxy.fault = () => undefined;
    await service.settle();
    expect(await service.listRows()).toEqual(await rowsFromTheLog(service, [game.id]));
  },
);

test("runs that die before noting their progress leave nothing behind", async () => {
  const service = await manualService();
  const ids = await playSome(service, async (id) => {
    service.proxy.fault = ({ input }) => (input.Item?.sk?.S === "progress" ? "error" : undefined);
    await expect(service.wake(id, service.coldServices())).rejects.toThrow();
    service.proxy.fault = () => undefined;
  });
  await service.settle();
  expect(await service.listRows()).toEqual(await rowsFromTheLog(service, ids));
});

test("dropped wake-ups and stray rows are put right by a rebuild", async () => {
  const service = await manualService();
  const woken = new Set();
  const ids = await playSome(service, (id) => !woken.has(id) && service.wake(id).then(() => woken.add(id)));
  await service.services.state.put({ pk: "lobby", sk: "0#gone" }, {});
  expect(await service.listRows()).not.toEqual(await rowsFromTheLog(service, ids));
  await rebuild(service.services);
  expect(await service.listRows()).toEqual(await rowsFromTheLog(service, ids));
});

test("an inbox of 2,000 games pages correctly, and its first page costs no more than with 200", async () => {
  const service = await manualService();
  const playing = started().game;
  const kinds = [
    { ...playing, turn: { ...playing.turn, seat: 0 } },
    { ...playing, turn: { ...playing.turn, seat: 1 } },
    seated([]).game,
    playGame(1).game,
  ];
  const costs = [];
  for (const count of [200, 2000]) {
    const player = await signUp(service.url);
    const ids = Array.from({ length: count }, (_, index) => `g${index}`);
    const rows = ids.flatMap((id, index) => {
      const game = kinds[index % 4];
      const turn = game.turn && { ...game.turn, deadline: new Date(4e12 - index * 1000).toISOString() };
      const seats = game.seats.with(0, { ...game.seats[0], playerId: player.id });
      return listRowsOf(id, { ...game, turn, seats }).filter(({ pk }) => pk.endsWith(player.id));
    });
    while (rows.length > 0)
      await Promise.all(rows.splice(0, 25).map((row) => service.services.state.put(row, row.data)));

    service.proxy.calls.length = 0;
    await ok(player.get("/v1/me/games"));
    const queries = service.proxy.calls.filter(({ action }) => action === "Query");
    costs.push(queries.reduce((sum, { output }) => sum + output.Count, 0));

    const games = await allItems(player, "/v1/me/games");
    const quarter = count / 4;
    expect(games.map(({ id }) => id).sort()).toEqual(ids.toSorted());
    expect(games.slice(0, quarter).map(({ id }) => id)).toEqual(ids.filter((_, index) => index % 4 === 0).reverse());
    expect(games.map(({ status, myTurn }) => (myTurn ? "mine" : status))).toEqual(
      ["mine", "playing", "waiting", "finished"].flatMap((kind) => Array(quarter).fill(kind)),
    );
    expect(await allItems(player, "/v1/me/games?turn=mine")).toEqual(games.slice(0, quarter));
    expect(await allItems(player, "/v1/me/games?status=playing&limit=37")).toEqual(games.slice(0, 2 * quarter));
  }
  expect(costs[1]).toBeLessThanOrEqual(costs[0]);
});
