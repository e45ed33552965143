import { expect, test } from "vitest";
import { allItems, ok, table, via } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";
import { reservePort } from "../support/loopback.ts";
import { launchServer, scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";
import { blockSockets, moveByClicking, moveByKeyboard, playToTheEnd, sitDown } from "./at-the-table.ts";

const browser = useBrowser();
// The other tests of the page run on SQLite.
const service = useService({}, { dynamo: true });
const options = { seed: "table 87", rules: { pointsToWin: 1 } };
const slow = { timeout: 300_000 };

const seatAll = (game, context?) =>
  Promise.all(game.players.map((player) => sitDown(browser, player, game.id, context)));

/** Every confirmation made exactly one move, and every page names the result. */
async function expectFinished(game, pages, confirmed) {
  const end = await ok(game.host.get(game.path));
  expect([end.status, end.moves]).toEqual(["finished", confirmed]);
  for (const [seat, page] of pages.entries()) {
    const winner = end.winners.includes(seat) ? "You" : end.seats[end.winners[0]].name;
    expect(await page.locator(".result").innerText()).toMatch(new RegExp(`${winner} wins?![^]+A point for`));
    expect(await page.getByRole("alert").count()).toBe(0);
  }
  return (await allItems(game.host, `${game.path}/events`)).map(({ type }) => type);
}

const EVERY_KIND = expect.arrayContaining(["xPlayed", "switchPlayed", "cardGiven", "cardGivenBack"]);

test("three phones on plain HTTP play a whole game by clicking, and confirm with a double click", slow, async () => {
  const game = await table(service.url, options);
  const homeNetwork = service.url.replace("127.0.0.1", "table.test");
  const phone = { viewport: { width: 360, height: 740 } };
  const pages = await seatAll({ ...game, players: game.players.map((player) => via(player, homeNetwork)) }, phone);
  expect(await pages[0].evaluate("[isSecureContext, 'subtle' in crypto]")).toEqual([false, false]);
  expect(await expectFinished(game, pages, await playToTheEnd(pages, moveByClicking))).toEqual(EVERY_KIND);
});

test("a whole game is played by keyboard alone", slow, async () => {
  const game = await table(service.url, options);
  const pages = await seatAll(game);
  expect(await expectFinished(game, pages, await playToTheEnd(pages, moveByKeyboard))).toEqual(EVERY_KIND);
});

test("a move confirmed while the server is dead is made once it is back", slow, async () => {
  const env = { HELP_DATA_DIR: scratchFolder(), PORT: await reservePort() };
  const server = await launchServer(env);
  const game = await table(server.url, options);
  const pages = await seatAll(game);
  let restarted;
  const confirmed = await playToTheEnd(pages, moveByClicking, async (count) => {
    if (count !== 3) return;
    await server.kill();
    const moveFailed = Promise.any(
      pages.map((page) => page.waitForEvent("requestfailed", (request) => request.method() === "POST")),
    );
    restarted = moveFailed.then(async () => {
      await pages[0].getByText("No connection").waitFor();
      await launchServer(env);
    });
  });
  expect(await restarted.then(() => pages[0].getByText("No connection").count())).toBe(0);
  await expectFinished(game, pages, confirmed);
});

test("with no socket and a server that never waits, a game is played at the pace of Retry-After", slow, async () => {
  const game = await table((await service.another({ HELP_MAX_WAIT: "0" })).url, options);
  const pages = await seatAll(game);
  for (const page of pages) await blockSockets(page).then(() => page.reload());
  const polls = [];
  pages[0].on(
    "response",
    (response) => response.url().includes("wait=") && polls.push(response.headers()["retry-after"]),
  );
  const began = Date.now();
  await expectFinished(game, pages, await playToTheEnd(pages, moveByClicking));
  // A slow machine only makes this easier: it bounds the polls by the time, not the time.
  const idlePolls = polls.filter((retryAfter) => retryAfter !== undefined).length;
  expect(idlePolls).toBeGreaterThan(0);
  expect(idlePolls).toBeLessThan((1.5 * (Date.now() - began)) / 1000 + 20);
});
