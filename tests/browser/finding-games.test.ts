import { expect, test } from "vitest";
import { ok, signUp, table } from "../support/api.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { pastGame } from "../support/past-games.ts";
import { useService } from "../support/service.ts";
import { button, visitAs } from "./visit.ts";

const service = useService();
const browser = useBrowser();

test("a name leads to my record, and the archive's filters live in the address", async () => {
  const game = await table(service.url, { seed: "try" });
  const [me, east, south] = game.players;
  const rare = await signUp(service.url, "Rare");
  // The one game with Rare lies behind an empty page.
  const rows = Array.from({ length: 600 }, (_, age) =>
    pastGame(me.id, age, [age < 25 ? east.id : "gone", age === 599 ? rare.id : south.id], {
      winners: [age < 3 ? 1 : 0],
    }),
  );
  await service.services.state.writeMany(rows, []);
  await service.idle();
  const page = await visitAs(browser, me, `games/${game.id}`, { viewport: { width: 390, height: 844 } });
  const shows = (count) => expect.poll(() => page.locator(".stats-games li").count()).toBe(count);

  await page.locator(".seat").getByRole("link", { name: "East" }).click();
  await page.getByRole("heading", { name: "You and East" }).waitFor();
  await expect.poll(() => page.locator(".stats-counts dd").allInnerTexts()).toEqual(["25", "22", "3"]);
  await shows(20);
  await button(page, "Look further back").click();
  await shows(25);
  await page.getByText("Lost", { exact: true }).first().click();
  await shows(3);
  expect(new URL(page.url()).hash).toBe(`#/stats?with=${east.id}&result=lost`);
  await page.reload();
  await shows(3);
  await expectAccessible(page);

  await page.locator(".stats-games").getByRole("link", { name: "South" }).first().click();
  await page.getByRole("heading", { name: "You and South" }).waitFor();
  await page.getByLabel("Opponent").selectOption({ label: "Everybody" });
  await page.getByRole("heading", { name: "My statistics" }).waitFor();
  await page.goBack();
  await page.goBack();
  await shows(3);

  await page.goto(`${service.url}/#/stats?with=${rare.id}.`);
  await page.locator(".stats-games").getByRole("link", { name: "Rare" }).waitFor();
  await shows(1);
  await page.getByText("Lost", { exact: true }).click();
  await page.getByText("No game was found.").waitFor();

  for (const player of game.players) await ok(player.post(`${game.path}/resign`));
  await page.goto(`${service.url}/#/games/${game.id}`);
  await page.getByRole("link", { name: "You vs South" }).click();
  await page.getByRole("heading", { name: "You and South" }).waitFor();

  await page.goto(`${service.url}/#/replay/${game.id}`);
  await page.locator(".replay .seat").getByRole("link", { name: "East" }).click();
  await page.getByRole("heading", { name: "You and East" }).waitFor();
});
