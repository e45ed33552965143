import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createClient } from "../../client/index.ts";
import { trialFor } from "../../domain/bots/search/trial.ts";
import { analyse, decide, exportGame, redact, review, verify, view } from "../../domain/index.ts";
import { equalsIn } from "../../domain/review/analyse.ts";
import { nameOf } from "../../domain/rules/cards.ts";
import { stepsOf } from "../../web/screens/replay/steps.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { accepted, playGame } from "../support/games.ts";
import { useService } from "../support/service.ts";
import { isInView } from "./at-the-table.ts";

const service = useService();
const browser = useBrowser();

const names = new Map(["North", "East", "South", "West"].map((name, seat) => [`p${seat}`, name]));
const played = playGame(8, { seats: 4 });
const exported = exportGame("sample", played.events, names);

/** A search takes seconds, and many more on a busy machine. */
const SEARCH = { timeout: 100_000 };

const panelOf = (page) => page.locator(".review");
const cardsIn = (page, selector) =>
  page.locator(`${selector} .card[role=img]`).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

test("a link opens the review of a stored game, whose mistakes can be shown and played on from", async () => {
  const { id, name, token } = await createClient({ baseUrl: service.url }).signUp({ name: "North" });
  const client = createClient({ baseUrl: service.url, token });
  const stored = await client.importReplay(exported);
  const page = await browser.newPage(`${service.url}/#/replay/${stored.id}?review=0`, {
    stored: { session: { id, name, token } },
    viewport: { width: 320, height: 640 },
  });
  const mistakes = await review(exported, 0);
  await panelOf(page).getByText("The three clearest mistakes").waitFor(SEARCH);
  expect(await page.locator(":focus").innerText()).toBe("Review");
  expect(await isInView(panelOf(page).getByRole("status"))).toBe(true);
  expect(await page.locator(".review-mistake h3").allInnerTexts()).toEqual(
    mistakes.map(({ move, loss }) =>
      expect.stringContaining(`Round ${played.steps[move].before.round}: about ${Math.round(loss * 100)} `),
    ),
  );
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);

  // This one lies in a later round, where steps and moves are counted differently.
  const { move } = mistakes[1];
  const { before } = played.steps[move];
  expect(before.round).toBeGreaterThan(1);
  const second = page.locator(".review-mistake").nth(1);
  expect(await second.locator(".why-played dd, .why-better dd").allInnerTexts()).toEqual([
    expect.stringContaining("Play X"),
    expect.stringContaining("Play 11"),
  ]);
  expect(await second.locator(".why-reason").innerText()).toBe(
    "The better move leaves you stuck less often: in about 2 of 10 rounds instead of 3. It saves your X for later.",
  );
  expect(await cardsIn(second, ".why-row")).toHaveLength(before.row.length);
  expect((await cardsIn(second, ".why-hand")).sort()).toEqual(before.seats[0].hand.map(nameOf).sort());
  await second.getByRole("button", { name: "Show on the table" }).press("Enter");
  await expect.poll(() => cardsIn(page, ".near-side .cards")).toContain("X");
  expect(await cardsIn(page, ".far-seats")).toEqual([]);
  await expect.poll(() => page.url()).toContain("seat=0&review=0");

  await second.getByRole("button", { name: "Play on from here" }).press("Enter");
  await page.waitForURL(/#\/games\//);
  expect(await client.getGame(page.url().split("/").at(-1))).toMatchObject({
    moves: move,
    row: before.row,
    you: { seat: 0, hand: before.seats[0].hand },
  });
});

test("an opened file is reviewed in a worker with progress, while the server is gone", async () => {
  const instance = await service.another();
  const page = await browser.newPage(`${instance.url}/#/replay`, { serviceWorkers: "allow" });
  await expect.poll(() => page.evaluate("!!navigator.serviceWorker.controller")).toBe(true);
  await page.locator("input[type=file]").waitFor({ state: "attached" });
  await instance.close();
  const short = playGame(5, { seats: 4 });
  const buffer = Buffer.from(JSON.stringify(exportGame("short", short.events, names)));
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });

  await panelOf(page).waitFor();
  await page.evaluate(() => {
    globalThis.shares = new Set();
    const note = () => shares.add(document.querySelector("progress")?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await Promise.all([page.waitForEvent("worker"), page.getByRole("button", { name: "Look for mistakes" }).click()]);
  await panelOf(page).getByText("One clear mistake.").waitFor(SEARCH);
  expect(await page.locator(".why-better dd").innerText()).toContain("Play 10");
  expect(await page.evaluate("[...shares].some((share) => share > 0 && share < 1)")).toBe(true);

  await page.getByLabel("Whose moves").selectOption({ index: 1 });
  const [{ move }] = await review(exportGame("short", short.events), 1);
  const hand = short.steps[move].before.seats[1].hand.map(nameOf).sort();
  await expect.poll(async () => (await cardsIn(page, ".why-hand")).sort(), SEARCH).toEqual(hand);
});

test("a review whose worker does not load says so, and can be tried again", async () => {
  const page = await browser.newPage(`${service.url}/#/replay`);
  const buffer = Buffer.from(JSON.stringify(exportGame("short", playGame(1, { seats: 4 }).events, names)));
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await page.context().route(/review-worker/, (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Look for mistakes" }).click();
  await panelOf(page).getByText("The review could not run.").waitFor();
  await page.getByRole("button", { name: "Try again" }).click();
  await panelOf(page).getByText("No clear mistake.").waitFor(SEARCH);
  expect(await page.getByRole("button", { name: "Try again" }).count()).toBe(0);
});

test("the analysis follows the replay, groups equal moves, and says where it cannot judge", async () => {
  const { events, steps: moves } = playGame(1, { seats: 5 });
  const document = exportGame("five", events, names);
  const steps = stepsOf(verify(document).positions);
  const { id, name, token } = await createClient({ baseUrl: service.url }).signUp({ name: "North" });
  const stored = await createClient({ baseUrl: service.url, token }).importReplay(document);
  const page = await browser.newPage(`${service.url}/#/replay/${stored.id}`, {
    stored: { session: { id, name, token } },
    viewport: { width: 320, height: 640 },
  });
  const panel = page.locator(".analysis");
  const goTo = (isWanted) => page.getByRole("slider").fill(String(steps.findIndex(({ game }) => isWanted(game))));
  await Promise.all([
    page.waitForEvent("worker"),
    panel.getByRole("button", { name: "Analyse this position" }).click(),
  ]);

  const { before } = moves[10];
  await goTo(({ version }) => version === before.version);
  const { seat } = before.turn;
  const seen = events.slice(0, before.version).map((event) => redact(event, seat));
  const groups = equalsIn(analyse({ view: view(before, seat), events: seen }));
  await expect
    .poll(() => panel.locator("h3").allInnerTexts())
    .toEqual(groups.map(({ share }) => `About ${Math.round(share * 100)}% chance to win`));
  expect(await panel.getByRole("status").innerText()).toContain("The moves in the first box are about equally good");
  expect(await panel.locator("ul").evaluateAll((lists) => lists.map((list) => list.children.length))).toEqual(
    groups.map((group) => group.moves.length),
  );
  expect(await panel.locator("ol").getByText("Played").count()).toBe(1);
  expect(await panel.locator(".why-reason").innerText()).toContain("The better move");
  await expectAccessible(page);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);

  await goTo((game) => game.turn && !trialFor(view(game, game.turn.seat)));
  await panel.getByText("This position cannot be judged").waitFor();
  expect(await panel.locator("li").count()).toBe(0);
  await goTo((game) => !game.turn);
  await panel.getByText("Nobody is to move here.").waitFor();
});

test("a game on this device is analysed too, and names who sat there before it was played on", async () => {
  const { before } = played.steps.find(({ before }) => before.turn.seat === 1);
  const player = { playerId: "person-0", external: false };
  const fork = { type: "fork", seat: 0, player, bots: ["easy", "easy", "easy"], secret: "fork" };
  const forked = accepted(decide(before, fork, before.updatedAt));
  const ended = accepted(decide(forked.game, { type: "resign", playerId: player.playerId }, before.updatedAt));
  const events = [...played.events.slice(0, before.version), ...forked.events, ...ended.events];
  const page = await browser.newPage(`${service.url}/#/replay/local-a?move=${before.moves}`, {
    stored: { "local-a": { version: 1, names: {}, events } },
  });
  await page.getByRole("button", { name: "Analyse this position" }).click();
  await page.locator(".analysis h3").first().waitFor();
  expect(await page.locator(".analysis h2").innerText()).toContain("Player 2");
});

test("no way into a running game leads to an analysis or a review", async () => {
  const players = await Promise.all(
    ["North", "East"].map((name) => createClient({ baseUrl: service.url }).signUp({ name })),
  );
  const [north, east] = players.map(({ token }) => createClient({ baseUrl: service.url, token }));
  const { id: gameId } = await north.createGame({ seats: 3, bots: ["easy"], visibility: "unlisted" });
  const { version } = await east.joinGame(gameId);
  await expect(north.forkGame(gameId, { at: version })).rejects.toMatchObject({ code: "game-not-finished" });

  const { id, name, token } = players[0];
  const local = JSON.parse(readFileSync("tests/fixtures/browser/local-game-1.json", "utf8"));
  const page = await browser.newPage(service.url, { stored: { session: { id, name, token }, "local-a": local } });
  async function expectNoAdvice(sign) {
    await sign.waitFor();
    expect(await page.getByText(/Analyse|Review|Look for mistakes/).count()).toBe(0);
  }
  for (const [address, sign] of [
    [`replay/${gameId}?review=0&seat=0`, page.getByText("This game is not over yet.")],
    [`games/${gameId}`, page.locator(".hand")],
    ["replay/local-a?review=0", page.getByText("This game is not over yet.")],
    ["local/local-a", page.getByRole("button", { name: "I am North" })],
  ]) {
    await page.goto(`${service.url}/#/${address}`);
    await expectNoAdvice(sign);
  }

  const { version: end } = played.steps[10].before;
  const cut = { ...exported, events: exported.events.slice(0, end), chain: exported.chain.slice(0, end) };
  await page.goto(`${service.url}/#/replay`);
  const buffer = Buffer.from(JSON.stringify(cut));
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await expectNoAdvice(page.getByRole("alert"));
});
