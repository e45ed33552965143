import { expect, test } from "vitest";
import { ok, playMoves, signUp, table } from "../support/api.ts";
import { settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { sitDown } from "./at-the-table.ts";
import { button, visitAs } from "./visit.ts";

const browser = useBrowser();
const service = useService();

test("a browser whose first language the page lacks gets its next one, and a choice reaches the other tabs", async () => {
  const page = await browser.newPage(service.url);
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["fi-FI", "de-AT", "en"] }));
  await page.reload();
  await page.getByRole("link", { name: "Regeln", exact: true }).waitFor();

  const other = await page.context().newPage();
  await other.goto(`${service.url}/#/settings`);
  await other.getByLabel("Deutsch").check();
  await other.getByLabel("English").check();
  await page.getByRole("link", { name: "Rules", exact: true }).waitFor();
  await expect.poll(() => page.getAttribute("html", "lang")).toBe("en");
});

test("a choice reaches the account after a failure, and then another device, whose formats follow its region", async () => {
  const player = await signUp(service.url);
  await ok(player.patch("/v1/me", { autoplay: "all", awayUntil: "2098-01-15T12:00:00Z" }));
  const phone = await visitAs(browser, player, "", { locale: "en-GB" });
  await phone.getByText("You are away until 15 Jan 2098").waitFor();
  // Release 0.2 kept a choice in one browser alone. It holds there, and changes nothing else.
  const laptop = await browser.newPage(service.url, { stored: { session: player, language: "de" } });
  await laptop.getByText("15.01.2098").waitFor();
  expect((await ok(player.get("/v1/me"))).language).toBeUndefined();

  await laptop.route("**/v1/me", (route) => route.fulfill({ status: 409 }), { times: 1 });
  await Promise.all([laptop.waitForResponse("**/v1/me"), button(laptop, "English").click()]);
  await laptop.reload();
  await expect.poll(async () => (await ok(player.get("/v1/me"))).language).toBe("en");

  // The answer to the choice must not arrive after the next one.
  await settled(laptop);
  await button(phone, "Deutsch").click();
  await expect.poll(async () => (await ok(player.get("/v1/me"))).language).toBe("de");
  await laptop.getByRole("link", { name: "Rules", exact: true }).click();
  await laptop.getByRole("heading", { name: "So wird gespielt" }).waitFor();
});

test("right-to-left names are isolated in sentences, but the tab's title gets no invisible marks", async () => {
  const game = await table(service.url, { seed: "try", title: "ليلة اللعب" });
  await ok(game.players[1].send("PATCH", "/v1/me", { body: { name: "דוד" } }));
  await playMoves(game, 1);
  const page = await sitDown(browser, game.host, game.id);
  await page.getByText("\u2068דוד\u2069 is on turn.").first().waitFor();
  await expect.poll(() => page.title()).toBe("ليلة اللعب · HELP!");
});
