import { expect, test } from "vitest";
import { ok, onTurn, playMoves, table, via } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();

test("an ETag belongs to one reader's view, on any instance", async () => {
  const game = await table(service.url);
  const { headers } = await game.host.get(game.path);
  const held = { "if-none-match": headers.get("etag") };
  expect(headers.get("cache-control")).toBe("private, no-cache");
  expect((await game.host.get(game.path, held)).status).toBe(304);
  expect((await game.host.get(game.path, { "if-none-match": `"other", W/${headers.get("etag")}` })).status).toBe(304);
  expect((await via(game.host, (await service.another()).url).get(game.path, held)).status).toBe(304);
  expect((await game.players[1].get(game.path, held)).status).toBe(200);
  expect((await service.anyone.get(game.path, held)).status).toBe(200);
  await playMoves(game, 1);
  expect((await game.host.get(game.path, held)).status).toBe(200);
});

test("a waiting request returns with the move's events, whichever instance took the move", async () => {
  const game = await table(service.url);
  const { player, view, request } = await onTurn(game);
  const readers = [game.host, via(game.host, (await service.another()).url)];
  const waiting = readers.map((reader) => ok(reader.get(`${game.path}?after=${view.version}&wait=25`)));
  const moved = await ok(player.post(`${game.path}/moves`, request));
  for (const { version, events } of await Promise.all(waiting)) {
    expect([version, events[0].version, events.at(-1).version]).toEqual([
      moved.version,
      view.version + 1,
      moved.version,
    ]);
  }
});

test("a wait that runs out answers with no events; one that is cut short adds Retry-After", async () => {
  const game = await table(service.url, {}, 1);
  const ranOut = await game.host.get(`${game.path}?after=1&wait=0.05`);
  expect([ranOut.body.events, ranOut.headers.get("retry-after")]).toEqual([[], null]);

  const impatient = via(game.host, (await service.another({ HELP_MAX_WAIT: "0" })).url);
  const cutShort = await impatient.get(`${game.path}?after=1&wait=25`);
  expect([cutShort.body.events, cutShort.headers.has("retry-after")]).toEqual([[], true]);
  const unchanged = await impatient.get(`${game.path}?after=1&wait=25`, {
    "if-none-match": cutShort.headers.get("etag"),
  });
  expect([unchanged.status, unchanged.headers.has("retry-after")]).toEqual([304, true]);
});

test("a reader who is far behind gets the first 100 events", async () => {
  const game = await table(service.url, { rules: { pointsToWin: 10 } });
  await playMoves(game, 60);
  const { events } = await ok(game.host.get(`${game.path}?after=7`));
  expect(events.map(({ version }) => version)).toEqual(Array.from({ length: 100 }, (_, index) => index + 8));
});
