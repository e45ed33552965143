// Open pages and the typed client's watchers follow a site that goes back to a backup.
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../client/index.ts";
import { apiAt, ok, playMoves, table } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";
import { restorableSite } from "../support/restore.ts";
import { button, sitDown, skipUntil } from "./at-the-table.ts";
import { visitAs } from "./visit.ts";

const browser = useBrowser();

/** Seat 0 is on turn with 9, 10, X and Zap, and the row is 3. */
const DEAL = { seed: "try" };
const soon = (read) => expect.poll(read, { timeout: 60_000 });

/** All that a watcher yields until the test ends. */
function follow(watcher) {
  const [controller, seen] = [new AbortController(), []];
  onTestFinished(() => controller.abort());
  (async () => {
    for await (const value of watcher(controller.signal)) seen.push(value);
  })().catch((error) => controller.signal.aborted || seen.push(error));
  return seen;
}

test("tables, chats and lists go back with the site", { timeout: 300_000 }, async () => {
  const site = await restorableSite();
  const [back, forked] = [await table(site.url, DEAL), await table(site.url, DEAL)];
  const ended = await table(site.url, { ...DEAL, rules: { pointsToWin: 1 } });
  const say = (text) => ok(back.players[1].post(`${back.path}/chat`, { text }));
  await say("Kept");
  await site.backUp();

  await playMoves(back, 2);
  await playMoves(forked, 1);
  await playMoves(ended);
  for (const text of ["Lost", "Lost too"]) await say(text);
  const gone = await ok(back.host.post("/v1/games", { seats: 3, title: "Too young" }));

  const pages = {
    back: await sitDown(browser, back.host, back.id),
    forked: await sitDown(browser, forked.host, forked.id),
    ended: await sitDown(browser, ended.host, ended.id),
    gone: await sitDown(browser, back.host, gone.id),
    home: await visitAs(browser, back.host),
  };
  await pages.ended.clock.install();
  await pages.ended.reload();
  await skipUntil(pages.ended, ".result");
  await button(pages.back, /^Chat/).click();
  await pages.back.locator(".said").getByText("Lost too").waitFor();
  await pages.forked.locator(".moves").getByText("You play 9.").waitFor();
  for (const page of [pages.gone, pages.home]) await page.getByText("Too young").waitFor();

  const clientOf = ({ host }) => createClient({ baseUrl: site.url, token: host.token });
  const views = [back, forked].map((game) => follow((signal) => clientOf(game).watchGame(game.id, { signal })));
  const chat = follow((signal) => clientOf(back).watchChat(back.id, { signal }));
  const lists = follow((signal) => clientOf(back).watchMyGames({ signal }));
  await soon(() => [...views, chat, lists].map(({ length }) => length)).toEqual([1, 1, 1, 1]);

  // One game goes another way, and past the version that its watchers know, before they can reach the site.
  await site.restore(async (url) => {
    const { version } = await ok(apiAt(url, forked.host.token).get(forked.path));
    const move = { type: "number", card: "10" };
    await ok(apiAt(url, forked.host.token).post(`${forked.path}/moves`, { version, move }));
    await ok(apiAt(url, forked.host.token).post(`${forked.path}/more-time`));
  });
  await say("New");

  await soon(() => pages.back.locator(".said bdi").allInnerTexts()).toEqual(["Kept", "New"]);
  await soon(() => pages.back.locator(".row .card").allTextContents()).toEqual(["3"]);
  await soon(() => pages.forked.locator(".moves").innerText()).toContain("You play 10.");
  expect(await pages.forked.locator(".moves").innerText()).not.toContain("You play 9.");
  await soon(() => pages.gone.getByRole("alert").count()).toBe(1);
  await soon(() => pages.home.getByText("Too young").count()).toBe(0);
  await pages.ended.clock.fastForward(60_000);
  await soon(() => pages.ended.locator(".result").count()).toBe(0);

  for (const [index, { host, path }] of [back, forked].entries()) {
    const { items: events } = await ok(host.get(`${path}/events?limit=100`));
    await soon(() => views[index].slice(1)).toMatchObject([{ isRestored: true, version: events.length, events }]);
  }
  await soon(() => chat.flat().map(({ text }) => text)).toEqual(["Kept", "Lost", "Lost too", "New"]);
  await soon(() => lists.at(-1).items.map(({ id }) => id)).toEqual([back.id]);

  await button(pages.back, /^9/).click();
  await button(pages.back, "Play 9").click();
  await soon(() => views[0].at(-1).moves).toBe(1);
});

test("a bot plays again a game that it had ended after the backup", async () => {
  const site = await restorableSite();
  const { token } = await createClient({ baseUrl: site.url }).signUp({ name: "Ada" });
  const client = createClient({ baseUrl: site.url, token });
  await client.createGame({ ...DEAL, seats: 3, bots: ["easy", "easy"], rules: { pointsToWin: 1 } });
  await site.backUp();
  const [controller, endings] = [new AbortController(), []];
  const playing = client.play(({ view }) => view.you.legalMoves[0], {
    signal: controller.signal,
    onEnd: ({ status }) => endings.push(status),
  });
  onTestFinished(() => controller.abort() ?? playing);
  await soon(() => endings).toEqual(["finished"]);
  await site.restore();
  await soon(() => endings).toEqual(["finished", "finished"]);
});
