import { expect, test } from "vitest";
import { allItems, ok, table, via } from "../support/api.ts";
import { manualService } from "../support/manual-service.ts";
import { launch, launchServer, scratchFolder } from "../support/process.ts";
import { startInstance } from "../support/service.ts";

test("after appends that got no follow-up, a start catches up: the bot moves and the lists fill", async () => {
  const stopped = await manualService();
  const botFirst = await table(stopped.url, { bots: ["easy", "normal"], seed: "demo" });
  const open = await table(stopped.url, { visibility: "public" }, 1);
  expect((await ok(botFirst.host.get(botFirst.path))).turn.seat).not.toBe(0);

  const instance = await startInstance(stopped.store);
  await instance.idle();
  await instance.close();
  expect((await ok(botFirst.host.get("/v1/me/games?turn=mine"))).items).toMatchObject([{ id: botFirst.id }]);
  expect((await ok(stopped.anyone.get("/v1/games"))).items).toMatchObject([{ id: open.id }]);
});

test("a deadline survives kill -9, and a rebuild in between", async () => {
  const env = { HELP_DATA_DIR: scratchFolder() };
  const first = await launchServer(env);
  const game = await table(first.url, { turnSeconds: 5, seed: "deadline" });
  await first.kill();
  expect(await launch(["rebuild"], env).exited).toMatchObject({ code: 0, stdout: expect.stringContaining("1 game") });

  const host = via(game.host, (await launchServer(env)).url);
  const types = async () => (await allItems(host, `${game.path}/events`)).map(({ type }) => type);
  await expect.poll(types, { interval: 200 }).toContain("clockExpired");
});
