import { expect, test } from "vitest";
import { allItems, ok, onTurn, outcome, playMoves, table } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();
const statusOf = (game) => async () => (await ok(service.anyone.get(game.path))).status;

test("with `forced`, a player is only ever asked when there is a choice, and the log does not tell", async () => {
  const game = await table(service.url, { seed: "forced", rules: { pointsToWin: 1 } });
  for (const player of game.players) await ok(player.patch("/v1/me", { autoplay: "forced" }));
  let own = 0;
  for (;;) {
    await service.idle();
    const turn = await onTurn(game);
    if (!turn) break;
    expect(turn.view.you.legalMoves.length).toBeGreaterThan(1);
    await ok(turn.player.post(`${game.path}/moves`, turn.request));
    own += 1;
  }
  expect((await ok(game.host.get(game.path))).moves).toBeGreaterThan(own);
  expect(JSON.stringify(await allItems(game.host, `${game.path}/events`))).not.toMatch(/auto|clock|StoodIn/i);
});

test("`all` takes over at once, also a turn that was already waiting", async () => {
  const game = await table(service.url, { bots: ["easy", "easy"], seed: "holiday" });
  await onTurn(game);
  await service.idle();
  await ok(game.host.patch("/v1/me", { autoplay: "all" }));
  await expect.poll(statusOf(game)).toBe("finished");
});

test("a bot plays a resigned seat on, which cannot win; when all have resigned the game is abandoned", async () => {
  const game = await table(service.url, { seed: "resign" });
  for (const player of game.players.slice(1)) await ok(player.post(`${game.path}/resign`));
  const back = await ok(game.players[1].post(`${game.path}/join`));
  expect(back.seats[1]).toMatchObject({ resigned: true, bot: "normal" });
  await playMoves(game);
  expect((await ok(game.host.get(game.path))).winners).toEqual([0]);
  expect(await outcome(game.host.post(`${game.path}/resign`))).toBe("409 game-not-playing");

  const lonely = await table(service.url, { bots: ["easy", "easy"], seed: "example" });
  expect(await ok(lonely.host.post(`${lonely.path}/resign`))).toMatchObject({ status: "abandoned", winners: [] });
});
