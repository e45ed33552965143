import { beforeAll, expect, test } from "vitest";
import { createClient } from "../../client/index.ts";
import { exportGame, verifyFile } from "../../domain/index.ts";
import { stepsOf } from "../../web/screens/replay/steps.ts";
import { historyWonAlready } from "../history/won-already.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { playGame } from "../support/games.ts";
import { useService } from "../support/service.ts";
import { button, chooseFile, download } from "./visit.ts";

const service = useService({ HELP_WEB_DIR: process.env.HELP_WEB_DIR });
const browser = useBrowser();

const names = new Map([
  ["p0", "Ada"],
  ["p1", "<b>Bob</b>"],
  ["p2", "Cleo"],
  ["p3", "Dagobert von Duck"],
]);
const played = playGame(7, { seats: 4 });
const exported = exportGame("sample", played.events, names);
const json = JSON.stringify(exported);
let ada;
let client;
let stored;

beforeAll(async () => {
  const { token } = await createClient({ baseUrl: service.url }).signUp({ name: "Ada" });
  client = createClient({ baseUrl: service.url, token });
  ada = { id: (await client.getMe()).id, name: "Ada", token };
  stored = await client.importReplay(exported);
});

async function open(path, { origin = service.url, as = undefined } = {}) {
  return browser.newPage(`${origin}/#/${path}`, { stored: as && { session: as } });
}

const stepOf = (page) => page.getByRole("slider").inputValue().then(Number);
const story = (page) => page.locator(".replay-story").innerText();
const cardsIn = (page, selector) =>
  page.locator(`${selector} .card[role=img]`).evaluateAll((cards) => cards.map((card) => card.ariaLabel));

async function expectScreen(page, text) {
  await page.getByText(text).first().waitFor();
  for (const [colorScheme, width] of [
    ["light", 1200],
    ["dark", 360],
  ]) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await expectAccessible(page);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBeLessThanOrEqual(width);
  }
}

test("steps through a stored game, and shows only what the chosen eyes saw", async () => {
  const page = await open(`replay/${stored.id}`);
  await button(page, "On to the round's end").click();
  const ending = played.events.find(({ type }) => type === "roundEnded");
  expect(await story(page)).toContain("A point for");
  expect(await cardsIn(page, ".row")).toHaveLength(ending.row.length);
  expect(await cardsIn(page, ".seat")).toHaveLength(16);
  await expectScreen(page, "Deals verified");
  await page.keyboard.press("ArrowRight");
  expect(await story(page)).toContain("Round 2 is dealt");
  await page.keyboard.press("End");
  expect(await story(page)).toMatch(/wins!|share the win!/);
  await page.keyboard.press("Home");
  await page.keyboard.press("ArrowRight");
  expect(await stepOf(page)).toBe(1);

  const mover = played.steps[0].before.turn.seat;
  const other = (mover + 1) % 4;
  await button(page, names.get(`p${mover}`)).click();
  expect(await story(page)).toContain("draws");
  await button(page, names.get(`p${other}`)).click();
  expect(await story(page)).not.toContain("draws");
  expect(await cardsIn(page, ".seat")).toEqual([]);
  await expect.poll(() => page.url()).toContain(`?move=1&seat=${other}`);
  await page.reload();
  expect(await stepOf(page)).toBe(1);
  expect(await cardsIn(page, ".near-side")).toHaveLength(4);

  await button(page, "Play").click();
  await expect.poll(() => stepOf(page)).toBeGreaterThan(1);
  await button(page, "Pause").click();
  await page.goto(`${service.url}/#/replay/${stored.id}?move=99999&seat=9`);
  await expect.poll(() => story(page)).toMatch(/win/);
  expect(await page.getByRole("link", { name: /pick a name/ }).count()).toBe(1);
  expect(verifyFile(await download(page, "Download JSON")).head).toBe(exported.chain.at(-1));
  expect(await download(page, "Download text")).toContain("<b>Bob</b>");
});

test("opens files offline in an insecure context, refuses bad ones, and plays on from one", async () => {
  const page = await open("replay", { origin: service.url.replace(/\/\/[^:]+/, "//table.test"), as: ada });
  await page.getByText("Nothing is uploaded").waitFor();
  expect(await page.evaluate("isSecureContext")).toBe(false);
  await page.context().setOffline(true);
  for (const [content, message] of [
    ["hello", "cannot be read"],
    [" ".repeat(11 * 2 ** 20), "too large"],
    [json.replace("seed 7", "seed 8"), "fails the check"],
  ]) {
    await chooseFile(page, Buffer.from(content));
    await page.getByRole("alert").getByText(message).waitFor();
  }
  await expectScreen(page, "fails the check");
  await chooseFile(page, Buffer.from(`\ufeff${json}`, "utf16le"));
  await button(page, "Cleo").click();
  await page.context().setOffline(false);
  await button(page, "Play on from here").click();
  await page.waitForURL(/#\/games\//);
  const fork = await client.getGame(page.url().split("/").at(-1));
  expect(fork).toMatchObject({ practice: true, you: { seat: 2 } });
});

test("a file dropped on a replay replaces it", async () => {
  const page = await open(`replay/${stored.id}`);
  await button(page, "Cleo").waitFor();
  const dataTransfer = await page.evaluateHandle(
    (content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([content], "game.json"));
      return transfer;
    },
    json.replace("Cleo", "Cora"),
  );
  await page.dispatchEvent(".board", "drop", { dataTransfer });
  await button(page, "Cora").waitFor();
  expect(page.url()).toMatch(/#\/replay$/);
});

test("an opened file is forgotten once its screen is left", async () => {
  const page = await open("replay");
  await chooseFile(page, json);
  await button(page, "Cleo").waitFor();
  await page.evaluate("location.hash = '#/'");
  await page.locator(".replay").waitFor({ state: "detached" });
  await page.goBack();
  await page.getByText("Nothing is uploaded").waitFor();
  expect(await button(page, "Cleo").count()).toBe(0);
});

test("says so when a game is not over, or was never dealt", async () => {
  const { id } = await client.createGame({ seats: 3 });
  const page = await open(`replay/${id}`);
  await expectScreen(page, "not over yet");
  expect(await page.getByRole("link", { name: "Go to the table" }).getAttribute("href")).toBe(`#/games/${id}`);
  await client.resign(id);
  await page.reload();
  await expectScreen(page, "abandoned before");
});

test("counts my games, and downloads them", async () => {
  const page = await open("stats", { as: ada });
  await expectScreen(page, "Nothing to count yet");
  const { id } = await client.createGame({ seats: 3, bots: ["easy", "easy"], rules: { pointsToWin: 2 } });
  for (let game = await client.waitForTurn(id); game.status === "playing"; game = await client.waitForTurn(id)) {
    await client.makeMove(game, game.you.legalMoves[0]);
  }
  await service.idle();
  await page.reload();
  await expectScreen(page, "Win rate");
  const lines = (await download(page, "Download all my games")).trim().split("\n");
  expect(lines.map((line) => verifyFile(line).document.id)).toContain(id);
});

test("explains the rules in both languages", async () => {
  const page = await open("rules");
  await expectScreen(page, "Asking for help");
  await button(page, "Deutsch").click();
  await expectScreen(page, "Um Hilfe bitten");
});

test("a practice game keeps the names of earlier rounds, and a won position or a changed file says why not", async () => {
  const ending = played.events.find(({ type }) => type === "roundEnded");
  const { before } = played.steps.find(({ before }) => before.version > ending.version);
  const fork = await client.forkGame(stored.id, { at: before.version, seat: before.turn.seat });
  await client.resign(fork.id);
  const page = await open(`games/${fork.id}`, { as: ada });
  await page.setViewportSize({ width: 390, height: 800 });
  const round = page.getByRole("list", { name: "The rounds" }).getByRole("listitem");
  await expect.poll(() => round.innerText()).toContain(names.get(`p${ending.asker}`));
  expect(await round.innerText()).not.toMatch(/Echo|Sonar|Pixel|Turbo|\byou\b/i);

  await page.getByRole("link", { name: "Review" }).click();
  await page.getByText("there is nothing to review").waitFor();

  const { document, won } = historyWonAlready();
  const copy = await client.importReplay(document);
  const step = stepsOf(verifyFile(JSON.stringify(document)).positions).findIndex(
    ({ game }) => game.version === won.version,
  );
  await page.goto(`${service.url}/#/replay/${copy.id}?move=${step}`);
  await page.getByText("would win without scoring").waitFor();
  expect(await button(page, "Play on from here").isDisabled()).toBe(true);

  await page.goto(`${service.url}/#/replay`);
  await page.getByText("Drop a saved game here").waitFor();
  await chooseFile(page, JSON.stringify({ ...exported, events: played.events.toSpliced(before.version, 1) }));
  await page.getByText(`in round 2, at move ${before.moves + 1}. Something is missing there`).waitFor();
});
