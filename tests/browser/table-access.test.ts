// The table for those who need a small screen, a screen reader, a translation or high contrast.
import { expect, test } from "vitest";
import { ok, onTurn, playMoves, table } from "../support/api.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, sitDown, skipUntil } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService();

/** Seat 0 is on turn with 9, 10, X and Zap, and the row is 3. */
const DEAL = { seed: "try" };

test.each([
  { colorScheme: "light", locale: "en-US" },
  { colorScheme: "dark", locale: "de-DE" },
])("a table of five is accessible, and fits 360 px, in %j", async (context) => {
  const game = await table(service.url, { ...DEAL, seats: 5 });
  await playMoves(game, 3);
  const { player } = await onTurn(game);
  const phone = { ...context, viewport: { width: 360, height: 740 } };
  const page = await sitDown(browser, player, game.id, phone);
  await skipUntil(page, ".hand .lit");
  await page.locator(".hand .lit").last().click();
  const spectator = await browser.newPage(`${service.url}/#/games/${game.id}`, phone);
  await spectator.locator(".board").waitFor();
  for (const shown of [page, spectator]) {
    await expectAccessible(shown);
    expect(await shown.evaluate("[document.documentElement.scrollWidth, document.documentElement.lang]")).toEqual([
      360,
      context.locale.slice(0, 2),
    ]);
  }
});

test("no name and no chat line is left to the browser's translation", async () => {
  const game = await table(service.url, DEAL);
  await ok(game.players[1].patch("/v1/me", { name: "East (2*" }));
  await ok(game.players[1].post(`${game.path}/chat`, { text: "Gift" }));
  await playMoves(game, 1);
  const page = await sitDown(browser, game.players[2], game.id);
  await skipUntil(page, ".confirm");
  await button(page, /^Chat/).click();
  await page.locator(".said").waitFor();
  const translatable = await page.locator("main").evaluate((main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    let text = "";
    while (walker.nextNode())
      text += walker.currentNode.parentElement.translate === false ? "" : walker.currentNode.data;
    return text;
  });
  expect(translatable).toMatch(/ plays 9\..* is on turn\./);
  expect(translatable).not.toMatch(/North|East|South|Gift/);
});

test("in high contrast the cards keep their faces, and lines tell the states apart", async () => {
  const game = await table(service.url, DEAL);
  await playMoves(game, 1);
  const { player } = await onTurn(game);
  const page = await sitDown(browser, player, game.id, { forcedColors: "active", colorScheme: "dark" });
  await skipUntil(page, ".hand .lit");
  const styleOf = (selector, property) =>
    page
      .locator(selector)
      .first()
      .evaluate((element, name) => getComputedStyle(element)[name], property);
  const lineOf = async (selector) => (await styleOf(selector, "outline")).replace(/rgba?\(.*\) /, "");
  expect([await styleOf(".card b", "forcedColorAdjust"), await styleOf(".card b", "color")]).toEqual([
    "none",
    "rgb(11, 47, 58)",
  ]);
  expect([await lineOf(".on-turn"), await lineOf(".seat:not(.on-turn)")]).toEqual(["solid 4px", "solid 1px"]);
  expect([await lineOf(".lit .card"), await styleOf(".dim .card", "outlineStyle")]).toEqual(["solid 3px", "none"]);
  await page.locator(".hand .lit").first().click();
  expect(await lineOf(".hand [aria-pressed=true] .card")).toBe("double 6px");
  const tabs = ["true", "false"].map((state) => styleOf(`.switcher [aria-pressed=${state}]`, "borderBottomWidth"));
  expect(await Promise.all(tabs)).toEqual(["4px", "1px"]);
});
