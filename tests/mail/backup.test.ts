import { expect, test } from "vitest";
import { rebuild } from "../../cli/rebuild.ts";
import { run } from "../cli/run.ts";
import { ok, onTurn, playMoves, table, via } from "../support/api.ts";
import { useMailServer } from "../support/mail-server.ts";
import { manualService } from "../support/manual-service.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import { scratchFolder } from "../support/process.ts";

const mail = useMailServer();

test("standing orders, addresses, stops and unsent letters come through a backup and a rebuild", async () => {
  const env = { ...mail.env, ...WITH_OPERATOR };
  const source = await manualService({ folder: scratchFolder(), env });
  const game = await table(source.url, { seed: "kept" });
  const [north, east, south] = game.players;
  await mail.confirm(north, "kept@example.org", source.settle, { language: "de" });
  await mail.confirm(east, "bounced@example.org", source.settle);
  const stop = { address: "bounced@example.org", reason: "bounce" };
  await ok(operatorAt(source.url).post("/v1/operator/mail-stops", stop));
  await ok(north.send("PUT", `${game.path}/orders`, { body: { routine: true, newRows: true } }));
  const ordersOf = (player) => ok(player.get(`${game.path}/orders`));
  async function playUntilOrdersMove(service, players) {
    const before = (await ordersOf(players[0])).played.length;
    while ((await ordersOf(players[0])).played.length === before) {
      expect(await onTurn({ ...game, players })).not.toBeNull();
      await playMoves({ ...game, players }, 1);
      await service.settle();
    }
  }
  await playUntilOrdersMove(source, game.players);
  await ok(south.send("PUT", "/v1/me/email", { body: { address: "unsent@example.org" } }));

  const folder = scratchFolder();
  const backup = await run(["backup", "-"], source.store.env);
  expect(await run(["restore", "-", "--data-dir", folder], {}, backup.stdout)).toMatchObject({ code: 0 });
  const target = await manualService({ folder, env });
  expect((await rebuild(target.services)).damaged.size).toBe(0);

  const restored = game.players.map((player) => via(player, target.url));
  const keptOf = (players) => Promise.all(players.flatMap((one) => [ordersOf(one), ok(one.get("/v1/me/email"))]));
  expect(await keptOf(restored)).toEqual(await keptOf(game.players));
  await ok(target.anyone.post("/v1/sign-in-mails", { address: "kept@example.org" }));
  await playUntilOrdersMove(target, restored);
  expect(mail.take("kept@example.org")).toMatchObject([{ subject: "Anmelden - HELP!" }]);
  expect(mail.take("unsent@example.org")).toMatchObject([{ subject: "Confirm your address - HELP!" }]);
});
