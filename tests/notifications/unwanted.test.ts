// What one player can do to another's notifications.
import { expect, test } from "vitest";
import { ok, onTurn, playMoves, table } from "../support/api.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { browserAt, hook, startReceiver } from "../support/receiver.ts";

test("a block also stops the chat and the invitations that wait for the end of quiet hours", async () => {
  const service = await manualService({ env: { HELP_ALLOW_LOOPBACK: "on" } });
  travelTo("2027-01-10T23:00:00Z");
  const { path, players } = await table(service.url);
  const [sleeper, pest, friend] = players;
  const { url, requests } = await startReceiver();
  const browser = browserAt(url);
  const events = ["game.chat", "game.invited", "game.rematch"];
  await ok(sleeper.post("/v1/me/push-subscriptions", { ...browser.subscription, events }));
  await ok(sleeper.patch("/v1/me", { quietHours: { from: "22:00", to: "08:00", timeZone: "UTC" } }));
  for (const sender of [pest, friend]) {
    await ok(sender.post(`${path}/chat`, { text: `From ${sender.name}` }));
    await ok(sender.post("/v1/games", { seats: 3, guests: [sleeper.id], title: `From ${sender.name}` }));
  }
  await service.settle();

  await ok(sleeper.send("PUT", `/v1/me/blocks/${pest.id}`));
  travelTo("2027-01-11T08:00:00Z");
  await service.settle();
  const senders = requests.map((request) => /From (\w+)/.exec(JSON.stringify(browser.decrypt(request)))[1]);
  expect(senders).toEqual([friend.name, friend.name]);
});

test("an opponent's chat cannot use up the deliveries that tell a player of their turn", async () => {
  // The day must not end during the test.
  travelTo(Date.now());
  const HELP_LIMITS = "deliverySecondsPerDay=20, chatDeliveriesPerDay=3";
  const service = await manualService({ env: { HELP_ALLOW_LOOPBACK: "on", HELP_LIMITS } });
  const game = await table(service.url);
  await service.settle();
  const { player: pest } = await onTurn(game);
  const others = game.players.filter((player) => player !== pest);
  const webhooks = await Promise.all(others.map((player) => hook(player, { events: ["game.chat", "game.turn"] })));
  for (let count = 0; count < 20; count++) await ok(pest.post(`${game.path}/chat`, { text: "Hello" }));
  await service.settle();

  while ((await onTurn(game)).player === pest) await playMoves(game, 1);
  await service.settle();
  const { received } = webhooks[others.indexOf((await onTurn(game)).player)];
  expect(received().map(({ type }) => type)).toEqual(["game.chat", "game.chat", "game.chat", "game.turn"]);
});
