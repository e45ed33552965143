// Whoever holds a phone sees the prompt and the hand. What has happened is told there, and by whom.
import { expect, test } from "vitest";
import { orderedMove } from "../../domain/table/orders.ts";
import { ok, onTurn, playMoves, table } from "../support/api.ts";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, isInView, playUntil, sitDown, skipUntil } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService({ HELP_RATE_LIMIT: "off" });

/** Seat 0 is on turn with 9, 10, X and Zap, and the row is 3. */
const DEAL = { seed: "try" };
const PHONE = { viewport: { width: 390, height: 740 } };
const ROUTINE = { routine: true, newRows: false };
const textOf = (page, selector) => expect.poll(() => page.locator(selector).innerText());

test("the last move, a first time-out and unread chat stand by the hand", async () => {
  const game = await table(service.url, { ...DEAL, turnSeconds: 600 });
  await service.skipAhead(600);
  await playUntil(game, ({ you }) => you.seat === 0);
  const page = await sitDown(browser, game.host, game.id, PHONE);
  await skipUntil(page, ".hand .lit");
  await textOf(page, ".last-move").toMatch(/^(East|South) \w+s /);
  expect(await page.locator(".moves").innerText()).toContain(await page.locator(".last-move").innerText());
  await textOf(page, ".timed-out").toMatch(/Your time ran out.+Next time, a bot takes your seat/);

  const say = (text) => ok(game.players[1].post(`${game.path}/chat`, { text }));
  const sign = button(page, "1 new in the chat");
  await say("Wake up");
  await sign.waitFor();
  for (const part of [sign, page.locator(".last-move"), page.locator(".timed-out"), page.locator(".hand")]) {
    expect(await isInView(part)).toBe(true);
  }
  await expectAccessible(page);
  await sign.click();
  await sign.waitFor({ state: "detached" });
  expect(await isInView(page.locator(".said"))).toBe(true);
  // The chat is still open, but out of sight.
  await page.evaluate("scrollTo(0, 0)");
  await say("Hello?");
  await sign.waitFor();

  await playMoves(game, 1);
  await page.locator(".timed-out").waitFor({ state: "detached" });
});

test("a fresh turn has its 7 days, and orders name the move that they would make at once", async () => {
  const game = await table(service.url, { ...DEAL, turnSeconds: 7 * 86_400 });
  await playMoves(game, 1);
  await playUntil(game, ({ you }) => you.seat !== 0);
  const page = await sitDown(browser, game.host, game.id, PHONE);
  const offer = page.locator(".orders-offer");
  await textOf(page, ".clock").toBe("7 days left");
  await offer.getByText("What exactly do they do?").click();
  expect(await offer.getByRole("row").count()).toBe(6);

  const { view } = await playUntil(
    game,
    (view) => view.you.seat === 0 && orderedMove(view, ROUTINE)?.type === "number",
  );
  const { card } = orderedMove(view, ROUTINE);
  await textOf(page, ".orders-preview").toBe(`Move by orders, right now:\nPlay ${card}`);
  await button(offer, "Yes, do that").click();
  await textOf(page, "dialog").toContain(`your orders move at once: Play ${card}`);
  expect((await onTurn(game)).view.version).toBe(view.version);
  await button(page.getByRole("dialog"), "Yes, do that").click();
  await skipUntil(page, ".orders-on");
  await page.locator(".moves").getByText(`Your standing order plays ${card}.`).first().waitFor();
});

test("a returning player reads of a resignation, and of the game from where they left it, with who moved", async () => {
  const game = await table(service.url, { ...DEAL, rules: { pointsToWin: 2 } });
  const [north, east, south] = game.players;
  await playMoves(game, 1);
  await ok(south.post(`${game.path}/resign`));
  const early = await sitDown(browser, north, game.id, PHONE);
  await textOf(early, ".news").toContain("South resigns. A bot plays on");
  await button(early, "OK").click();
  const { version } = await ok(north.get(game.path));
  await early.close();

  for (const player of [north, east]) await ok(player.patch("/v1/me", { autoplay: "all" }));
  await service.idle();
  await ok(north.patch("/v1/me", { autoplay: "off" }));
  const page = await sitDown(browser, north, game.id, PHONE, { [`seen.${game.id}`]: version });
  await page.locator(".result").waitFor();
  const feed = page.locator(".news .feed");
  const told = await feed.innerText();
  for (const mover of ["Your autoplay", "South's bot", "East"])
    expect(told).toMatch(new RegExp(`^${mover} plays`, "m"));
  expect(told).not.toMatch(/^(You|South) (play|lay|swap|zap|say|give)/m);
  expect(await feed.evaluate((box) => box.scrollTop)).toBe(0);
  expect((await feed.boundingBox()).height).toBeGreaterThan(
    5 * (await feed.locator(".line").first().boundingBox()).height,
  );
  await button(page, /^Show all \d+ lines/).click();
  expect(await feed.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await button(page, "OK").click();
  await page.reload();
  await page.locator(".result").waitFor();
  expect(await page.locator(".news").count()).toBe(0);

  await page.getByRole("link", { name: "Replay" }).click();
  const story = page.locator(".replay-story");
  // Who moved is read only after the replay is drawn.
  await story.waitFor();
  await settled(page);
  let replayed = await story.innerText();
  await expect
    .poll(async () => {
      await page.keyboard.press("ArrowRight");
      replayed += `\n${await story.innerText()}`;
      return [/^North plays 9/m, /^South's bot \w+s /m, /^Your autoplay \w+s /m].map((line) => line.test(replayed));
    })
    .toEqual([true, true, true]);
});

test("resigning against bots says that the game ends", async () => {
  const game = await table(service.url, { ...DEAL, bots: ["easy", "easy"] });
  const page = await sitDown(browser, game.host, game.id, { ...PHONE, locale: "de-DE" });
  await button(page, "Aufgeben").click();
  await textOf(page, "dialog").toContain("endet die Partie hier. Sie zählt als nicht gewonnen.");
  await button(page.getByRole("dialog"), "Aufgeben").click();
  await skipUntil(page, ".result");
  await textOf(page, ".moves").toMatch(/Du gibst auf\.\n/);
});
