import { expect, test } from "vitest";
import { createClient } from "../../client/index.ts";
import { ok, playMoves, table } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();
const clientOf = ({ url, token }) => createClient({ baseUrl: url, token });

test("a move still stands after more time and a resignation, and its repeat gets the first answer", async () => {
  const game = await table(service.url, { seed: "try" });
  const client = clientOf(game.host);
  const view = await client.getGame(game.id);
  await ok(game.players[1].post(`${game.path}/more-time`));
  await ok(game.players[2].post(`${game.path}/resign`));
  const send = () => client.makeMove(view, view.you.legalMoves[0], { idempotencyKey: "once" });
  const answer = await send();
  expect(answer.moves).toBe(1);
  expect(await send()).toEqual(answer);
});

test("a move is not carried over into another position", async () => {
  const game = await table(service.url, { seed: "try" });
  const client = clientOf(game.host);
  const view = await client.getGame(game.id);
  await ok(game.players[1].post(`${game.path}/more-time`));
  await playMoves(game, 3);
  await expect(client.makeMove(view, view.you.legalMoves[0])).rejects.toMatchObject({ code: "version-conflict" });
  expect((await client.getGame(game.id)).moves).toBe(3);
});

test.each([90_000, -90_000, 0])("the client's time follows a server that is %i ms ahead", async (ahead) => {
  const fetch = async () => Response.json({}, { headers: { date: new Date(Date.now() + ahead).toUTCString() } });
  const client = createClient({ baseUrl: "https://help.example", fetch });
  const began = Date.now();
  await client.checkHealth();
  expect(Math.abs(client.now() - Date.now() - ahead)).toBeLessThanOrEqual(1001 + Date.now() - began);
});
