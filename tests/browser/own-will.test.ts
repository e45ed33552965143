// No card is played, and no move is lost, against the player's will.
import { expect, test } from "vitest";
import { ok, playMoves, signUp, table } from "../support/api.ts";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, playUntil, sitDown, skipUntil, WITH_CLOCK } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService();

/** Seat 0 is on turn with 9, 10, X and Zap, and the row is 3. */
const DEAL = { seed: "try" };
const movesIn = async (game) => (await ok(game.host.get(game.path))).moves;
const prompt = (page) => page.locator(".prompt [role=status]").innerText();

test("typing goes on while the game starts, and no run of spaces and returns plays a card", async () => {
  const game = await table(service.url, DEAL, 2);
  const page = await sitDown(browser, game.host, game.id);
  await page.getByLabel("Message").pressSequentially("good");
  await ok((await signUp(service.url, "South")).post(`${game.path}/join`));
  await skipUntil(page, ".hand .lit");
  await page.keyboard.type(" luck to all");
  expect(await page.getByLabel("Message").inputValue()).toBe("good luck to all");

  const hammer = async () => {
    for (const key of ["Space", "Space", "Space", "Enter", "Enter", "Space", "Enter"]) await page.keyboard.press(key);
  };
  await page.reload();
  await page.locator(".hand .lit").first().waitFor();
  await hammer();
  expect(await page.locator(".hand [aria-pressed=true]").count()).toBe(0);
  for (const card of [/^9/, /^X/]) {
    await button(page, card).focus();
    await hammer();
  }
  expect(await movesIn(game)).toBe(0);
});

test("a move that was confirmed offline outlasts a reload: it is sent, or the page says that it was not played", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.host, game.id);
  async function confirmOffline() {
    await skipUntil(page, ".hand .lit");
    await page.route("**/moves", (route) => route.abort());
    await page.locator(".hand .lit:not(:has(.card-x, .card-switch))").first().click();
    expect(await prompt(page)).toBe("Confirm, or pick another card.");
    await page.locator(".confirm").click();
    await page.getByText("Your move is kept").waitFor();
    await page.reload();
    await expect.poll(() => prompt(page)).toBe("Your move is on its way.");
  }

  await confirmOffline();
  await page.unroute("**/moves");
  await page.getByRole("log").getByText("You play 9.").waitFor();
  expect(await movesIn(game)).toBe(1);

  await playUntil(game, ({ you }) => you.seat === 0);
  await confirmOffline();
  const [{ moves }] = await playMoves(game, 1);
  await page.unroute("**/moves");
  await page.getByRole("alert").getByText("your card was not played").waitFor();
  expect(await movesIn(game)).toBe(moves);

  // It stays while the game goes on, and through a reload.
  await skipUntil(page, ".confirm");
  const shownMoves = () => page.locator(".moves .line").count();
  const before = await shownMoves();
  await playMoves(game, 1);
  await expect.poll(shownMoves).toBeGreaterThan(before);
  await skipUntil(page, ".confirm");
  await page.reload();
  await page.getByRole("alert").getByText("your card was not played").waitFor();
  await button(page.locator(".dock"), "OK").click();
  await page.getByRole("alert").waitFor({ state: "detached" });
});

test("any open tab sends a kept move, when the one in which it was confirmed is closed", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.host, game.id);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await skipUntil(other, ".hand .lit");
  await page.context().route("**/moves", (route) => route.abort());
  await button(page, /^9/).click();
  await button(page, "Play 9").click();
  await expect.poll(() => prompt(other)).toBe("Your move is on its way.");
  await page.close();
  await other.context().unrouteAll();
  await other.getByRole("log").getByText("You play 9.").waitFor();
  expect([await movesIn(game), await other.getByRole("alert").count()]).toEqual([1, 0]);
});

test("a kept move expires, and is never sent for another player", async () => {
  const game = await table(service.url, DEAL);
  const { version } = await ok(game.host.get(game.path));
  const kept = { playerId: game.host.id, id: game.id, version, move: { type: "number", card: "9" } };
  const unsent = [
    { ...kept, idempotencyKey: "expired", until: Date.now() - 1 },
    { ...kept, idempotencyKey: "foreign", playerId: game.players[1].id },
  ];
  const page = await sitDown(browser, game.host, game.id, {}, { unsent });
  await skipUntil(page, ".hand .lit");
  expect(await page.evaluate(() => JSON.parse(localStorage["help.unsent"]))).toEqual([
    { ...unsent[1], until: expect.any(Number) },
  ]);
  expect(await movesIn(game)).toBe(0);
});

test("chat lines and reactions wait for the network, also through a reload, and a refused one says so", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.host, game.id);
  const onSending = (handle) =>
    page.route("**/chat", (route) => (route.request().method() === "POST" ? handle(route) : route.continue()));
  const unsent = () => page.locator(".unsent p").allInnerTexts();
  const said = async () => (await ok(game.host.get(`${game.path}/chat`))).items.map(({ text }) => text);
  await onSending((route) => route.abort());
  await button(page, "Chat").click();
  await page.getByLabel("Message").fill("Hello");
  await page.keyboard.press("Enter");
  await button(page, "Thanks").click();
  await page.reload();
  await expect.poll(unsent).toEqual(["Not sent yet: Hello", "Not sent yet: 🙏"]);
  await page.unrouteAll();
  await expect.poll(unsent).toEqual([]);
  expect(await said()).toEqual(["Hello", "🙏"]);

  await onSending((route) => route.fulfill({ status: 403 }));
  await button(page, "Hooray").click();
  await expect.poll(unsent).toEqual(["Not sent: 🎉", "You are not allowed to do that."]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByText("A chat message of yours was not sent.").waitFor();
  await button(page, "OK").click();
  await page.getByText("was not sent").waitFor({ state: "detached" });
});

test("a kept move that comes too late is reported on whichever page is open", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.host, game.id);
  await skipUntil(page, ".hand .lit");
  await page.route("**/moves", (route) => route.abort());
  await button(page, /^9/).click();
  await button(page, "Play 9").click();
  await page.getByRole("link", { name: "Rules" }).click();
  await playMoves(game, 1);
  await page.unroute("**/moves");
  await page.getByText("The move that you confirmed was not played.").waitFor();
  expect(await page.getByRole("link", { name: "To that game" }).getAttribute("href")).toBe(`#/games/${game.id}`);
  expect(await movesIn(game)).toBe(1);
});

test("a player who has picked a Switch can change their mind, and the button says what will happen", async () => {
  const game = await table(service.url, { seed: "table 87", seats: 5 });
  const { player } = await playUntil(game, ({ moves }) => moves === 3);
  // The hand is 4, 8, 10 and Switch, and the row is 1, 4, 7, 9.
  const page = await sitDown(browser, player, game.id);
  await skipUntil(page, ".hand .lit");
  const label = () => page.locator(".confirm").innerText();
  const tap = async (...cards) => {
    for (const card of cards) await button(page.locator(".hand"), card).click();
  };
  await tap(/^Switch/, /^10/);
  expect(await label()).toBe("Swap 10 for 9");
  await tap(/^10/);
  expect(await label()).toBe("Play 10");
  await tap(/^Switch/, /^10/);
  await button(page, "Play 10 instead").click();
  await button(page, "Play 10").click();
  await page.getByRole("log").getByText("You play 10.").waitFor();
});

test("times follow the server's clock, round down, and a late player is told that they can still move", async () => {
  const game = await table(service.url, { ...DEAL, turnSeconds: 3600 });
  const page = await sitDown(browser, game.host, game.id);
  await page.clock.install({ time: Date.now() + 2 * 3600_000 });
  await page.reload();
  await expect.poll(() => page.locator(".clock").innerText()).toMatch(/^(1 hr|5\d min) left$/);

  const slow = await table(service.url, { ...DEAL, turnSeconds: 60 * 3600 });
  const other = await sitDown(browser, slow.host, slow.id, WITH_CLOCK);
  await expect.poll(() => other.locator(".clock").innerText()).toBe("2 days left");
  await settled(other);
  // Any answer would set the page's time back to the server's.
  await other.route("**/v1/**", (route) => route.abort());
  await other.clock.fastForward(61 * 3600_000);
  await other.getByText("Time is up, but you can still move.").waitFor();
});

test("more time that was given offline goes to nobody once the turn has passed", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.players[2], game.id);
  await page.route("**/more-time*", (route) => route.abort());
  await button(page, "Give more time").click();
  await page.getByText("No connection").waitFor();
  const [{ version }] = await playMoves(game, 1);
  await page.unroute("**/more-time*");
  await page.getByText("nobody got more time").waitFor();
  expect(await ok(game.host.get(game.path))).toMatchObject({ version, turn: { extended: false } });
});
