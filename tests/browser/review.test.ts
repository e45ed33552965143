import { expect, test } from "vitest";
import { createClient } from "../../client/index.ts";
import { exportGame, review } from "../../domain/index.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { playGame } from "../support/games.ts";
import { useService } from "../support/service.ts";
import { isInView } from "./at-the-table.ts";

const service = useService();
const browser = useBrowser();

const names = new Map(["North", "East", "South", "West"].map((name, seat) => [`p${seat}`, name]));
const played = playGame(6, { seats: 4 });
const exported = exportGame("sample", played.events, names);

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
  await panelOf(page).getByText("The three clearest mistakes").waitFor();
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
  const { move } = mistakes[2];
  const { before } = played.steps[move];
  expect(before.round).toBeGreaterThan(1);
  const last = page.locator(".review-mistake").last();
  expect(await last.locator(".review-played dd, .review-better dd").allInnerTexts()).toEqual([
    expect.stringContaining("Zap the"),
    expect.stringContaining("Play 11"),
  ]);
  await last.getByRole("button", { name: "Show on the table" }).press("Enter");
  await expect.poll(() => cardsIn(page, ".near-side .cards")).toContain("Zap");
  expect(await cardsIn(page, ".far-seats")).toEqual([]);
  await expect.poll(() => page.url()).toContain("seat=0&review=0");

  await last.getByRole("button", { name: "Play on from here" }).press("Enter");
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
  const buffer = Buffer.from(JSON.stringify(exportGame("short", playGame(4, { seats: 4 }).events, names)));
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });

  await panelOf(page).waitFor();
  await page.evaluate(() => {
    globalThis.shares = new Set();
    const note = () => shares.add(document.querySelector("progress")?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await Promise.all([page.waitForEvent("worker"), page.getByRole("button", { name: "Look for mistakes" }).click()]);
  await panelOf(page).getByText("No clear mistake.").waitFor();
  expect(await page.evaluate("[...shares].some((share) => share > 0 && share < 1)")).toBe(true);

  await page.getByLabel("Whose moves").selectOption({ index: 1 });
  await panelOf(page).getByText("One clear mistake.").waitFor();
  expect(await page.locator(".review-better dd").innerText()).toContain("Play 4");
});

test("a review whose worker does not load says so, and can be tried again", async () => {
  const page = await browser.newPage(`${service.url}/#/replay`);
  const buffer = Buffer.from(JSON.stringify(exportGame("short", playGame(1, { seats: 4 }).events, names)));
  await page.locator("input[type=file]").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await page.context().route(/review-worker/, (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Look for mistakes" }).click();
  await panelOf(page).getByText("The review could not run.").waitFor();
  await page.getByRole("button", { name: "Try again" }).click();
  await panelOf(page).getByText("No clear mistake.").waitFor();
  expect(await page.getByRole("button", { name: "Try again" }).count()).toBe(0);
});
