import { expect, test } from "vitest";
import { puzzleOf } from "../../domain/index.ts";
import { daysAfter } from "../../web/screens/puzzle/days.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, isInView, SMALL_PHONE, setHidden, skipUntil } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService();

/** Thirteen hours ahead of UTC in January, so that its morning is another day there. */
const PHONE = { viewport: { width: 390, height: 760 }, timezoneId: "Pacific/Auckland" };
const DAY = "2027-01-22";
const NEXT_DAY = daysAfter(DAY, 1);

async function visit(url, time, options = {}) {
  const page = await browser.newPage(url, { ...PHONE, ...options });
  await page.clock.setFixedTime(`${time}+13:00`);
  return page;
}

async function play(page, card) {
  await page.locator(".hand").getByRole("img", { name: card, exact: true }).first().click();
  await button(page, `Play ${card}`).click();
}

const wrongCardOf = ({ view, best }) =>
  view.you.legalMoves.find(({ type, card }) => type === "number" && card !== best.card).card;

test("a visitor who comes back offline solves today's puzzle, reads why, and plays on", async () => {
  const instance = await service.another();
  const stored = { puzzles: { [daysAfter(DAY, -1)]: { move: "z", counts: true } } };
  const page = await visit(instance.url, `${DAY}T08:00`, { stored, serviceWorkers: "allow" });
  await expect.poll(() => page.evaluate("!!navigator.serviceWorker.controller")).toBe(true);
  const scripts = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  expect(scripts.filter((url) => url.includes("puzzle"))).toEqual([]);
  await instance.close();
  await page.reload();
  await page.getByRole("link", { name: "Puzzle of the day" }).click();
  await page.getByText("Your streak: 1 day").waitFor();
  expect(await page.getByText(/hints/i).count()).toBe(0);
  await expectAccessible(page);

  const { view, best } = puzzleOf(DAY);
  await play(page, best.card);
  await page.getByText("Your streak: 2 days").waitFor();
  await page.getByText(/^The better move/).waitFor();
  expect(await isInView(page.getByRole("heading", { name: "Right!" }))).toBe(true);
  await expectAccessible(page);

  await button(page, "Play on").click();
  await page.waitForURL(/#\/local\/local-/);
  await skipUntil(page, ".hand .lit, .result");
  const id = page.url().split("/").at(-1);
  const { events } = JSON.parse(await page.evaluate((key) => localStorage.getItem(`help.${key}`), id));
  expect(events.slice(view.version, view.version + 3)).toMatchObject([
    { type: "gameForked", seat: 0 },
    { type: "turnStarted" },
    { type: "numberPlayed", card: best.card },
  ]);
});

test("a wrong answer stands in every tab and ends the streak, and an earlier day does not mend it", async () => {
  const stored = { puzzles: { [daysAfter(DAY, -1)]: { move: "z", counts: true } } };
  const page = await visit(service.url, `${NEXT_DAY}T08:00`, { stored });
  await page.getByRole("link", { name: "Puzzle of the day" }).click();
  await page.getByText("You have one try").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.getByText("You have one try").waitFor();
  await play(page, wrongCardOf(puzzleOf(NEXT_DAY)));
  await other.getByText("There was a better move").waitFor();
  await other.close();
  await page.reload();
  await page.getByText("With the best move it would be").waitFor();
  expect(await page.locator(".hand .lit").count()).toBe(0);
  await page.setViewportSize(SMALL_PHONE.viewport);
  await page.evaluate(() => scrollTo(0, 0));
  const [coach, dock] = await Promise.all([".puzzle-coach", ".dock"].map((part) => page.locator(part).boundingBox()));
  expect(dock.y).toBeGreaterThan(coach.y + coach.height);

  await page.getByRole("link", { name: "The day before" }).click();
  await page.getByText("Earlier days do not count").waitFor();
  expect(new URL(page.url()).hash).toBe(`#/puzzle/${DAY}`);
  await play(page, puzzleOf(DAY).best.card);
  await page.getByRole("heading", { name: "Right!" }).waitFor();
  expect(JSON.parse(await page.evaluate("localStorage['help.puzzles']"))).toMatchObject({
    [DAY]: { counts: false },
    [NEXT_DAY]: { counts: false },
  });

  await page.getByLabel("Another day").fill("2026-02-28");
  await button(page, "Open").click();
  await page.getByRole("heading", { name: "Puzzle of Feb 28, 2026" }).waitFor();
  await page.goto(`${service.url}/#/puzzle/${daysAfter(DAY, 2)}`);
  await page.getByText("That day has not begun").waitFor();
  await page.goto(`${service.url}/#/puzzle/2026-02-30`);
  await page.getByText("names no day").waitFor();
});

test("midnight waits until the solver looks away, and a blocked storage says so", async () => {
  const page = await visit(service.url, `${DAY}T23:59`);
  await page.evaluate(() =>
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  await page.getByRole("link", { name: "Puzzle of the day" }).click();
  await page.getByText("You have one try").waitFor();
  await page.clock.setFixedTime(`${NEXT_DAY}T00:01+13:00`);
  await play(page, puzzleOf(DAY).best.card);
  await page.getByText("Your streak: 1 day").waitFor();
  await page.getByText("storage is full or blocked").waitFor();

  await setHidden(page, true);
  await setHidden(page, false);
  await page.getByText("You have one try").waitFor();
  expect(await page.getByRole("link", { name: "The day before" }).getAttribute("href")).toBe(`#/puzzle/${DAY}`);
  await page.getByText("Your streak: 1 day").waitFor();
});
