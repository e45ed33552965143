import { beforeEach, expect, test } from "vitest";
import { count } from "../../functions/platform/allowances.ts";
import { CAPS } from "../../functions/service.ts";
import { ok, onTurn, playMoves, table } from "../support/api.ts";
import { settled, useBrowser } from "../support/browser.ts";
import { travelTo } from "../support/manual-service.ts";
import { useService } from "../support/service.ts";
import { moveByClicking, sitDown, skipUntil } from "./at-the-table.ts";
import { visitAs } from "./visit.ts";

const service = useService();
const browser = useBrowser();

// Midnight would bring new points.
beforeEach(() => travelTo(Date.now()));

test("a player whose work points are used up still opens their game, and moves", async () => {
  const game = await table(service.url, { seed: "no points" });
  await playMoves(game, 5);
  const { player } = await onTurn(game);
  await count(service.services, CAPS.workPerDay, player.id, CAPS.workPerDay.most);
  expect((await player.get("/v1/me/stats")).status).toBe(429);

  const page = await sitDown(browser, player, game.id);
  await skipUntil(page, ".hand .lit");
  await moveByClicking(page);
  await expect.poll(async () => (await ok(player.get(game.path))).moves).toBe(6);
});

test("a screen that cannot catch up for lack of work points keeps its form", async () => {
  const { host: player } = await table(service.url, {}, 2);
  await service.idle();
  const page = await visitAs(browser, player, "new");
  const guest = page.getByRole("checkbox", { name: "East" });
  await guest.check();
  await settled(page);
  await count(service.services, CAPS.workPerDay, player.id, CAPS.workPerDay.most);

  for (const _ of [1, 2]) {
    const [answer] = await Promise.all([
      page.waitForResponse("**/v1/me/contacts*"),
      page.evaluate("dispatchEvent(new Event('focus'))"),
    ]);
    expect(answer.status()).toBe(429);
    await settled(page);
  }
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await guest.isChecked()).toBe(true);
});
