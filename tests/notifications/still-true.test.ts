// One notice for each time that a player is needed, and none that is no longer true.
import { expect, test } from "vitest";
import { ok, onTurn, playMoves, table } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { hook } from "../support/receiver.ts";

const start = () => manualService({ env: { HELP_ALLOW_LOOPBACK: "on", HELP_RATE_LIMIT: "off" } });
const later = (seconds) => travelTo(Date.now() + seconds * 1000);
const statuses = async (webhook) => (await webhook.log()).map(({ type, status }) => `${type} ${status}`).sort();

test("each step is told once, but for the play after one's own giveBack, unless the clock gave back", async () => {
  const service = await start();
  const game = await table(service.url, { seed: "notices", turnSeconds: 60 });
  const webhooks = await Promise.all(game.players.map((player) => hook(player, { events: ["game.turn"] })));
  const expected = [0, 0, 0];
  let isToldAlready = false;
  for (let giveBacks = 0; ; ) {
    await service.settle();
    const { seat, step } = (await onTurn(game)).view.turn;
    if (!isToldAlready) expected[seat]++;
    expect(webhooks.map(({ requests }) => requests.length)).toEqual(expected);
    if (giveBacks === 2) break;
    if (step === "giveBack") giveBacks++;
    isToldAlready = step === "giveBack" && giveBacks === 1;
    if (giveBacks === 2) later(61);
    else await playMoves(game, 1);
  }
});

test("a player is told of a turn that follows a long run of automatic moves", async () => {
  const service = await start();
  const game = await table(service.url, { seed: "notices", bots: ["easy", "easy"], rules: { pointsToWin: 10 } });
  const webhook = await hook(game.host, { events: ["game.turn"] });
  await ok(game.host.patch("/v1/me", { autoplay: "all" }));
  // A run ends after a number of moves, whoever is on turn by then.
  do await service.wake(game.id);
  while ((await ok(game.host.get(game.path))).turn.seat !== 0);
  await ok(game.host.patch("/v1/me", { autoplay: "off" }));
  await service.settle();
  expect(webhook.requests).toHaveLength(1);
});

test("a retry is dropped once it is no longer true, and carries the deadline as it now is", async () => {
  const service = await start();
  const game = await table(service.url, { seed: "notices", turnSeconds: 3600 });
  const { player } = await onTurn(game);
  const other = game.players.find((candidate) => candidate !== player);
  const webhook = await hook(player, {}, () => 500);
  await service.settle();
  later(2800);
  await service.settle();
  const { turn } = await ok(other.post(`${game.path}/more-time`));
  later(200);
  await service.settle();
  expect(await statuses(webhook)).toEqual(["game.reminder cancelled", "game.started pending", "game.turn pending"]);
  const turns = webhook.requests.map(({ body }) => JSON.parse(body)).filter(({ type }) => type === "game.turn");
  expect(turns.at(-1).data.deadline).toBe(turn.deadline);

  for (const each of game.players) await ok(each.post(`${game.path}/resign`));
  const sent = webhook.requests.length;
  later(200);
  await service.settle();
  expect(webhook.requests.slice(sent).map(({ body }) => JSON.parse(body).type)).toEqual(["game.ended"]);
  expect(await statuses(webhook)).toEqual([
    "game.ended pending",
    "game.reminder cancelled",
    "game.started cancelled",
    "game.turn cancelled",
  ]);
});
