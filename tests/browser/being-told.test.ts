// The page tells a player what has happened, also on a small phone and after a while away.
import { expect, test } from "vitest";
import { ok, playMoves, table, via } from "../support/api.ts";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, isInView, playUntil, SMALL_PHONE, setHidden, sitDown, skipUntil } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService();

/** Seat 0 is on turn, and then seat 1. */
const DEAL = { seed: "try" };

/** Midnight would add the date to every time that is shown. The names of these zones have the sign reversed. */
function zoneAtNoon() {
  const hours = new Date().getUTCHours() - 12;
  return `Etc/GMT${hours < 0 ? "" : "+"}${hours}`;
}

test("a tab in the background says in its title and icon that it is the player's turn", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.players[1], game.id);
  const tab = () => page.evaluate("[document.title, document.querySelector('link[rel=icon]').href]");
  await page.locator(".hand").waitFor();
  await setHidden(page, true);
  expect(await tab()).toEqual([expect.not.stringContaining("Your turn"), expect.stringMatching(/icon\.svg$/)]);
  await playUntil(game, ({ you }) => you.seat === 1);
  await expect.poll(tab).toEqual([expect.stringContaining("Your turn"), expect.stringMatching(/icon-turn\.svg$/)]);
  expect((await fetch((await tab())[1])).headers.get("content-type")).toContain("image/svg");
});

test("after two timeouts the notice and its button stand beside the hand, and the bot's moves are the bot's", async () => {
  const game = await table(service.url, { ...DEAL, turnSeconds: 60, rules: { pointsToWin: 10 } });
  const ownSeat = async () => (await ok(game.host.get(game.path))).seats[0];
  const moveForOthers = async () => {
    for (const player of game.players.slice(1)) {
      const { version, you } = await ok(player.get(game.path));
      if (you.legalMoves[0]) await player.post(`${game.path}/moves`, { version, move: you.legalMoves[0] });
    }
  };
  while (!(await ownSeat()).standIn) {
    if ((await ok(game.host.get(game.path))).turn.seat === 0) await service.skipAhead(60);
    else await moveForOthers();
  }
  const page = await sitDown(browser, game.host, game.id, SMALL_PHONE);
  await button(page, "Take my seat back").waitFor();
  await expect.poll(() => moveForOthers().then(() => page.locator(".moves").innerText())).toMatch(/Your bot \w+s /);
  expect(await page.locator(".news").innerText()).toMatch(/Your clock \w+s [\s\S]+A bot stands in for you/);
  expect(await page.locator(".news").innerText()).not.toMatch(/You (play|lay|swap|zap|say|give)/);
  for (const part of [
    page.getByText("a bot plays for you"),
    page.locator(".hand"),
    button(page, "Take my seat back"),
  ]) {
    expect(await isInView(part)).toBe(true);
  }
  await button(page, "Take my seat back").click();
  await expect.poll(ownSeat).toMatchObject({ standIn: false });
});

test("what was missed stays through a reload and on a second device, and hides neither hand nor row", async () => {
  const game = await table(service.url, { ...DEAL, seats: 5, rules: { pointsToWin: 10 } });
  await playUntil(game, ({ you }) => you.seat === 0);
  await playMoves(game, 1);
  await playUntil(game, ({ you }) => you.seat === 0);
  const page = await sitDown(browser, game.host, game.id, {
    ...SMALL_PHONE,
    locale: "de-DE",
    timezoneId: zoneAtNoon(),
  });
  const news = page.locator(".news");
  const missed = await news.innerText();
  expect(missed).toMatch(/East .+\s+\d\d?:\d\d/);
  await page.reload();
  expect(await news.innerText()).toBe(missed);

  await skipUntil(page, ".hand .lit");
  const inView = (...parts) => Promise.all(parts.map((part) => isInView(page.locator(part))));
  expect(await inView(".row", ".hand", ".confirm")).toEqual([true, true, true]);
  for (const top of [0, 5000]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    expect(await inView(".hand", ".confirm")).toEqual([true, true]);
  }
  await page.evaluate("scrollTo(0, 0)");
  await button(news, "OK").click();
  await page.reload();
  await page.locator(".hand").waitFor();
  expect(await news.count()).toBe(0);
});

test("the list of moves stays where it is being read, text stays in its box, and the banner leaves the navigation", async () => {
  const game = await table(service.url, { ...DEAL, rules: { pointsToWin: 10 } });
  await ok(game.players[1].patch("/v1/me", { name: `E${"\u0301".repeat(39)}` }));
  await playMoves(game, 15);
  await ok(game.players[1].post(`${game.path}/chat`, { text: `a${"\n".repeat(498)}b` }));
  const page = await sitDown(browser, game.host, game.id, SMALL_PHONE);
  await skipUntil(page, ".confirm");
  const feed = page.locator(".moves .feed");
  await button(page, "Chat 1 new").waitFor();
  await feed.evaluate((box) => box.scrollTo(0, 30));
  await settled(page);
  const place = () =>
    feed.evaluate((box) => [box.scrollTop, box.getBoundingClientRect().top + scrollY, box.clientHeight]);
  const before = await place();
  for (const _ of [1, 2]) {
    const lines = await feed.locator(".line").count();
    await playMoves(game, 1);
    await expect.poll(() => feed.locator(".line").count()).toBeGreaterThan(lines);
    await skipUntil(page, ".confirm");
  }
  expect(await place()).toEqual(before);

  await button(page, "Chat 1 new").click();
  expect((await page.locator(".said").boundingBox()).height).toBeLessThan(50);
  expect(await page.locator(".chat time").count()).toBe(1);
  expect(await page.locator("main").innerText()).not.toMatch(/\p{M}{5}/u);

  await page.route("**/v1/**", (route) => route.abort());
  await button(page, "Well played").click();
  await page.evaluate("scrollTo(0, 0)");
  const [banner, header] = await Promise.all([
    page.getByText("No connection").boundingBox(),
    page.locator("header").boundingBox(),
  ]);
  expect(banner.y).toBeGreaterThanOrEqual(header.y + header.height - 1);
});

test("the table and the rules say that a seat that has resigned cannot win, and every page says that one is away", async () => {
  const game = await table(service.url, DEAL);
  await ok(game.players[1].post(`${game.path}/resign`));
  await ok(game.players[2].patch("/v1/me", { autoplay: "all" }));
  const page = await sitDown(browser, game.players[2], game.id);
  await page.locator(".seat", { hasText: "East" }).getByText("cannot win").waitFor();
  await page.getByText("You are away").waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByText("it cannot win").waitFor();
  await button(page, "I am back").click();
  await page.getByText("You are away").waitFor({ state: "detached" });
  expect((await ok(game.players[2].get("/v1/me"))).autoplay).toBe("off");
});

test.each(["private", "unlisted"])("a player is told that their seat was freed (%s)", async (visibility) => {
  const game = await table(service.url, { visibility }, 2);
  const page = await sitDown(browser, game.players[1], game.id);
  await button(page, "Leave").waitFor();
  await ok(game.host.delete(`${game.path}/seats/1`));
  await page.getByText("Your seat at this table has been freed").waitFor();
  await page.reload();
  expect(await page.getByRole("alert").innerText()).toContain("Your seat at this table has been freed");
});

test("a browser that is signed out from elsewhere says so, and leads back to the game", async () => {
  const game = await table(service.url, { ...DEAL, visibility: "private" });
  const { id, token } = await ok(game.host.post("/v1/me/tokens", { name: "Phone", scopes: ["manage"] }));
  const page = await sitDown(browser, via(game.host, service.url, token), game.id);
  await page.locator(".hand").waitFor();
  await ok(game.host.delete(`/v1/me/tokens/${id}`));
  await page.reload();
  await page.getByText("This browser was signed out").waitFor();
  await expect.poll(() => page.getByRole("alert").innerText()).toContain("Sign in again to get back to your seat");
  expect(await page.getByRole("link", { name: "Sign in again" }).getAttribute("href")).toContain(game.id);
});
