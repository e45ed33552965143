import { expect, test } from "vitest";
import { exportGame } from "../../domain/history/export.ts";
import { verify } from "../../domain/history/verify.ts";
import { gameLog } from "../../functions/games/log/game-log.ts";
import { packIntoItems, positionsAfter } from "../../functions/games/log/stored-game.ts";
import { keyed, ok, outcome, signUp, table } from "../support/api.ts";
import { commandsOf, playGame } from "../support/games.ts";
import { manualService } from "../support/manual-service.ts";

test("in 100 games, ?at= gives back every view that was served live", { timeout: 600_000 }, async () => {
  const { url } = await manualService({ env: { HELP_RATE_LIMIT: "off" } });
  const check = async (number) => {
    const seats = 3 + (number % 3);
    const { path, players } = await table(url, {
      seats,
      seed: `live ${number}`,
      rules: { pointsToWin: number % 20 ? 1 : 2 },
    });
    const served = [await ok(players[0].get(path))];
    while (served.at(-1).turn) {
      const player = players[served.at(-1).turn.seat];
      const view = await ok(player.get(path));
      const move = view.you.legalMoves[number % view.you.legalMoves.length];
      served.push(view, await ok(player.post(`${path}/moves`, { version: view.version, move })));
    }
    for (const view of served) expect(await ok(players[view.you.seat].get(`${path}?at=${view.version}`))).toEqual(view);
  };
  const numbers = Array.from({ length: 100 }, (_, number) => number);
  while (numbers.length > 0) await Promise.all(numbers.splice(0, 10).map(check));
});

const long = playGame(7, { seats: 3, rules: { pointsToWin: 10 } });

test("an import that broke off stays invisible, and its retry completes it", async () => {
  const service = await manualService({ dynamo: true });
  const player = await signUp(service.url);
  const document = exportGame("long", long.events);
  const send = (body) => player.post("/v1/replays", body, keyed("import"));
  service.proxy.fault = ({ input }) => (Number(input.Item?.version?.N) > 200 ? "error" : undefined);
  expect(await outcome(send(document))).toBe("503 unavailable");
  service.proxy.fault = () => undefined;

  const id = service.proxy.calls.find(({ input }) => input.Item?.game).input.Item.game.S;
  for (const suffix of ["", "?at=20", "/events", "/export"]) {
    expect(await outcome(player.get(`/v1/games/${id}${suffix}`))).toBe("404 not-found");
  }
  expect(await outcome(send({ ...document, id: "other" }))).toBe("422 idempotency-key-reused");
  expect((await ok(send(document))).id).toBe(id);
  expect((await gameLog(service.coldServices()).load(id)).game).toEqual(long.game);
  expect(await ok(player.get(`/v1/games/${id}/export`))).toEqual({ ...document, id });
});

test("a page of exports ends below Lambda's limit, and the next goes on from there", async () => {
  const service = await manualService();
  const player = await signUp(service.url);
  const own = JSON.parse(JSON.stringify(commandsOf(long)).replaceAll('"p0"', `"${player.id}"`));
  const items = packIntoItems(positionsAfter(null, own));
  const count = Math.ceil(3_300_000 / JSON.stringify(exportGame("id", long.events)).length);
  for (let game = 0; game < count; game++) {
    await gameLog(service.services).appendHistory({ id: `g${game}`, invite: "", imported: false }, items, {
      actor: "test",
    });
  }
  await service.settle();

  const first = await ok(player.get("/v1/me/exports"));
  const second = await ok(player.get(`/v1/me/exports?cursor=${first.next}`));
  expect(JSON.stringify(JSON.stringify(first)).length).toBeLessThan(6_000_000);
  expect([new Set([...first.items, ...second.items].map(({ id }) => id)).size, second.next]).toEqual([count, null]);
  expect(verify(second.items[0]).verdict).toBe("sound");
});
