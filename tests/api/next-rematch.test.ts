import { expect, test } from "vitest";
import { keyed, ok, playMoves, table } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();

test("a rematch that has filled up without a player, or is over, is followed by a new one", async () => {
  const game = await table(service.url, { seed: "table 87", rules: { pointsToWin: 1 } });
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
