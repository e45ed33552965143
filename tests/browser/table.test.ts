import { expect, test } from "vitest";
import { ok, playMoves, table } from "../support/api.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { blockSockets, button, moveByClicking, setHidden, sitDown, skipUntil } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService();

/** Seat 0 is on turn with 9, 10, X and Zap, and the row is 3. */
const DEAL = { seed: "try" };
const movesIn = async (game) => (await ok(game.host.get(game.path))).moves;

test("picking a card plays nothing, and a lost answer does not play it twice", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.host, game.id);
  await button(page, /^9/).click();
  await page.keyboard.press("Escape");
  await button(page, /^10/).click();
  expect(await movesIn(game)).toBe(0);

  const keys = [];
  await page.route("**/moves", async (route) => {
    const response = await route.fetch();
    await (keys.push(route.request().headers()["idempotency-key"]) === 1 ? route.abort() : route.fulfill({ response }));
  });
  await button(page, "Play 10").click();
  await expect.poll(() => keys).toEqual([expect.any(String), keys[0] ?? expect.any(String)]);
  await page.getByRole("log").getByText("You play 10.").waitFor();
  expect([await movesIn(game), new Set(keys).size, await page.getByRole("alert").count()]).toEqual([1, 1, 0]);
});

test("a move still stands when more time was given unseen", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.host, game.id);
  await button(page, /^9/).click();
  await page.route(
    "**/moves",
    (route) => ok(game.players[1].post(`${game.path}/more-time`)).then(() => route.continue()),
    { times: 1 },
  );
  await button(page, "Play 9").click();
  await expect.poll(() => movesIn(game)).toBe(1);
});

test("bots' moves are shown one by one, until the turn is back", async () => {
  const game = await table(service.url, { ...DEAL, bots: ["normal", "normal"] });
  const page = await sitDown(browser, game.host, game.id, { reducedMotion: "no-preference" });
  await page.locator(".hand .lit").first().waitFor();
  await page.evaluate(() => {
    globalThis.onTurn = new Set();
    const note = () => globalThis.onTurn.add(document.querySelector(".on-turn .seat-name")?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await moveByClicking(page);
  await expect.poll(() => page.evaluate("[...onTurn].join()")).toMatch(/Sonar.*Pixel/);
  await page.locator(".hand .lit").first().waitFor();
});

test("a name and a chat line made of HTML show as text, behind an unread mark", async () => {
  const game = await table(service.url, DEAL);
  const markup = "<img src=x onerror=alert(1)>";
  await ok(game.players[1].patch("/v1/me", { name: markup }));
  const page = await sitDown(browser, game.host, game.id);
  await ok(game.players[1].post(`${game.path}/chat`, { text: `<b>${markup}</b>` }));
  await button(page, "Chat 1 new").click();
  // The line counts as read only once it has been in sight.
  await button(page, "Chat").waitFor();
  await page.getByLabel("Message").fill("Hello");
  for (const tab of ["Moves", "Chat"]) await button(page, tab).click();
  await page.getByLabel("Message").press("Enter");
  await expect.poll(() => page.locator(".said").allInnerTexts()).toEqual([`${markup} <b>${markup}</b>`, "North Hello"]);
  expect([await page.locator("main img").count(), await page.locator(".seat-name").first().textContent()]).toEqual([
    0,
    markup,
  ]);
  expect(await button(page, "Chat").count()).toBe(1);
  await expectAccessible(page);
});

test("without a socket, a hidden or idle tab stops polling, and on return says what happened", async () => {
  const game = await table(service.url, DEAL);
  const open = new Set();
  async function beforeLoad(page) {
    await page.clock.install();
    await blockSockets(page);
    page.on("request", (request) => request.url().includes("wait=") && open.add(request));
    for (const ending of ["requestfinished", "requestfailed"]) page.on(ending, (request) => open.delete(request));
  }
  const page = await sitDown(browser, game.players[2], game.id, { beforeLoad });

  await expect.poll(() => open.size).toBe(2);
  await setHidden(page, true);
  await expect.poll(() => open.size).toBe(0);
  await playMoves(game, 1);
  expect(open.size).toBe(0);
  await setHidden(page, false);
  await expect.poll(() => page.locator(".news").innerText()).toMatch(/Since you last looked[\s\S]+North plays 9\./);
  await expectAccessible(page);

  await page.clock.fastForward("11:00");
  await page.getByText("Paused").waitFor();
  await expect.poll(() => open.size).toBe(0);
  await page.keyboard.press("Shift");
  await expect.poll(() => open.size).toBe(2);
});

test("a round's end stays on the old table, and says who scored and why", async () => {
  const game = await table(service.url, DEAL);
  let before;
  for (let answer; !answer?.lastRound; [answer] = await playMoves(game, 1)) before = answer;
  const { lastRound, seats } = await ok(game.host.get(game.path));
  const page = await sitDown(browser, game.host, game.id, {}, { [`seen.${game.id}`]: before.version });
  // The scene passes by itself, so it is read in one go.
  const scene = await page.waitForFunction(() => {
    const texts = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
    return (
      texts(".stage.failed")[0] && [texts(".play")[0], texts(".row .card").length, texts(".seat:has(.gain) .seat-name")]
    );
  });
  expect(await scene.jsonValue()).toEqual([
    expect.stringMatching(/Round 1 is over[\s\S]+had no card that \w+ could play\. A point for \w+\./),
    lastRound.row.length,
    lastRound.scorers.map((seat) => seats[seat].name),
  ]);
  await expectAccessible(page);
  await page.locator(".stage").getByText("Round 2").waitFor();
});

test("more time, the next game, resigning and a rematch are a click away", async () => {
  const game = await table(service.url, { ...DEAL, rules: { pointsToWin: 1 } });
  const player = game.players[1];
  const other = await ok(player.post("/v1/games", { ...DEAL, seats: 3, bots: ["easy", "easy"] }));
  await service.idle();
  const page = await sitDown(browser, player, game.id);
  expect(await page.getByRole("link", { name: "Next game" }).getAttribute("href")).toBe(`#/games/${other.id}`);
  await button(page, "Give more time").click();
  await page.getByText("You give North more time.").waitFor();
  await button(page, "Resign").click();
  await expectAccessible(page);
  await button(page.getByRole("dialog"), "Resign").click();
  await page.getByText("You resign.").waitFor();
  await playMoves(game);
  await skipUntil(page, ".result");
  await button(page, "Rematch").waitFor();
  await expectAccessible(page);
  await ok(game.host.post(`${game.path}/rematch`));
  await button(page, "Accept the rematch").click();
  await expect.poll(() => page.url()).not.toContain(game.id);
});
