import { expect, test } from "vitest";
import { keyed, ok, outcome, playMoves, table } from "../support/api.ts";
import { manualService } from "../support/manual-service.ts";
import { useService } from "../support/service.ts";

const service = useService();

test("a rematch that has filled up without a player, or is over, is followed by a new one", async () => {
  // A rematch is dealt at random, and to one point its bot could end it before anybody else has moved.
  const game = await table(service.url, { seed: "table 87", rules: { pointsToWin: 2 } });
  await playMoves(game);
  const [north, east, south] = game.players;
  const ask = (player, key?) => ok(player.post(`${game.path}/rematch`, undefined, key && keyed(key)));

  const first = await ask(north, "first");
  const path = `/v1/games/${first.id}`;
  await ask(east);
  await ok(north.post(`${path}/start`, { bot: "easy" }));
  const second = await ask(south);
  expect(second).toMatchObject({
    status: "waiting",
    seats: [{ playerId: south.id }, { heldFor: north.id }, { heldFor: east.id }],
  });
  expect((await ask(east)).id).toBe(first.id);

  await playMoves({ path, players: [north, east] });
  expect((await ask(east)).id).toBe(second.id);
  expect((await ask(north, "first")).id).toBe(first.id);
  const ofTheFirst = await ok(north.post(`${path}/rematch`));
  expect(new Set([first.id, second.id, ofTheFirst.id]).size).toBe(3);
});

test("calling a rematch off again and again cannot invite the others without end", async () => {
  const { url } = await manualService({ env: { HELP_LIMITS: "rematchesPerGame=2" } });
  const { path, players, host } = await table(url);
  for (const player of players) await ok(player.post(`${path}/resign`));
  for (let count = 0; count < 2; count++) {
    const { id } = await ok(host.post(`${path}/rematch`));
    await ok(host.post(`/v1/games/${id}/resign`));
  }
  expect(await outcome(host.post(`${path}/rematch`))).toBe("409 limit-reached");
});
