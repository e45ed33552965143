// Standing orders, nudges and being away, on a phone.
import { expect, test } from "vitest";
import { ok, onTurn, playMoves, table } from "../support/api.ts";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { hook } from "../support/receiver.ts";
import { useService } from "../support/service.ts";
import { button, isInView, playUntil, sitDown, skipUntil, WITH_CLOCK } from "./at-the-table.ts";
import { visitAs } from "./visit.ts";

const browser = useBrowser();
const service = useService({ HELP_ALLOW_LOOPBACK: "on" });

/** Seat 0 is on turn with 9, 10, X and Zap, and the row is 3. */
const DEAL = { seed: "try" };
const PHONE = { viewport: { width: 360, height: 740 } };
const ordersOf = ({ host, path }) => ok(host.get(`${path}/orders`));

test("orders are offered after the first move, and tell on any device what they would play and have played", async () => {
  const game = await table(service.url, DEAL);
  const page = await sitDown(browser, game.host, game.id, PHONE);
  await skipUntil(page, ".hand .lit");
  const isOn = () => page.getByRole("switch", { name: "Standing orders" }).getAttribute("aria-checked");
  expect([await isOn(), await button(page, "Yes, do that").count()]).toEqual(["false", 0]);
  expect(await page.locator(".orders-preview").innerText()).toBe("Move by orders, right now:\nPlay 9");

  await button(page, /^9/).click();
  await button(page, "Play 9").click();
  await button(page, "Yes, do that").waitFor();
  expect(await isInView(button(page, "Yes, do that"))).toBe(true);
  await expectAccessible(page);
  await button(page, "Yes, do that").click();
  await expect.poll(isOn).toBe("true");
  expect(await page.locator(".orders-offer").count()).toBe(0);
  await page.getByRole("switch", { name: "Also open new rows" }).click();
  await expect.poll(() => ordersOf(game)).toMatchObject({ routine: true, newRows: true });

  while ((await ordersOf(game)).played.length === 0) {
    await playMoves(game, 1);
    await service.idle();
  }
  await skipUntil(page, ".orders-on");
  await page
    .locator(".moves")
    .getByText(/^Your standing order (plays|gives)/)
    .first()
    .waitFor();

  const other = await sitDown(browser, game.host, game.id, { ...PHONE, locale: "de-DE" });
  await other
    .locator(".news")
    .getByText(/^Dein Dauerauftrag (spielt|gibt)/)
    .first()
    .waitFor();
  await other.getByRole("switch", { name: "Dauerauftrag" }).click();
  await expect.poll(() => ordersOf(game)).toMatchObject({ routine: false });
});

test("each device changes one field of the orders, and shows what the other has changed", async () => {
  const game = await table(service.url, DEAL);
  const [player, path] = [game.players[2], `${game.path}/orders`];
  await ok(player.send("PUT", path, { body: { routine: true } }));
  const phone = await sitDown(browser, player, game.id, { ...PHONE, ...WITH_CLOCK });
  const laptop = await sitDown(browser, player, game.id);
  const main = (page) => page.getByRole("switch", { name: "Standing orders" });
  const isOn = (page) => expect.poll(() => main(page).getAttribute("aria-checked"));
  await isOn(laptop).toBe("true");
  await main(phone).click();
  await expect.poll(() => ok(player.get(path))).toMatchObject({ routine: false });

  await laptop.getByRole("switch", { name: "Also open new rows" }).click();
  await isOn(laptop).toBe("false");
  expect(await ok(player.get(path))).toMatchObject({ routine: false, newRows: true });

  await main(laptop).click();
  await expect.poll(() => ok(player.get(path))).toMatchObject({ routine: true, newRows: true });
  // A request that is under way would time out, and be sent again.
  await settled(phone);
  await phone.clock.fastForward(60_000);
  await isOn(phone).toBe("true");
});

test("a declined offer stays away, and a live game makes none", async () => {
  for (const turnSeconds of [86_400, 300]) {
    const game = await table(service.url, { ...DEAL, turnSeconds });
    await playMoves(game, 1);
    await playUntil(game, ({ you }) => you.seat !== 0);
    const page = await sitDown(browser, game.host, game.id, PHONE);
    if (turnSeconds > 300) {
      await button(page, "No, thanks").click();
      await page.reload();
    }
    await page.getByRole("switch", { name: "Standing orders" }).waitFor();
    expect(await page.locator(".orders-offer, .news").count()).toBe(0);
    expect((await ordersOf(game)).routine).toBe(false);
  }
});

test("a player sees who is waited for and who is away, and can nudge", async () => {
  const game = await table(service.url, DEAL);
  const [north, east, south] = game.players;
  const told = await hook(north, { events: ["game.reminder"] });
  await ok(south.patch("/v1/me", { autoplay: "forced" }));

  const settings = await visitAs(browser, south, "settings", { ...PHONE, timezoneId: "Europe/Berlin" });
  await settings.getByRole("radio", { name: /^I am away/ }).check();
  await settings.getByLabel("Back on").fill("2098-07-01");
  await button(settings, "Save").first().click();
  await settings.getByText("You are away until Jul 1, 2098").waitFor();
  expect((await ok(south.get("/v1/me"))).awayUntil).toBe("2098-06-30T22:00:00.000Z");

  const page = await visitAs(browser, east, "", PHONE);
  await page.getByText("Waiting for North").click();
  await skipUntil(page, ".seat-note");
  expect(await page.locator(".seat:has(.seat-note)").innerText()).toMatch(/South[\s\S]*away/);
  await button(page, "Nudge North").click();
  await button(page, "✓ Nudged").waitFor();
  await expect.poll(() => told.received()).toMatchObject([{ data: { nudge: true } }]);
  expect((await onTurn(game)).player).toBe(north);

  await button(settings, "I am back").click();
  await expect.poll(() => ok(south.get("/v1/me"))).toMatchObject({ autoplay: "forced", awayUntil: null });
});

test("a game with friends goes to three points, with an estimate, and takes orders in its waiting room", async () => {
  const page = await visitAs(browser, (await table(service.url, {}, 1)).host, "new", PHONE);
  await page.getByRole("radio", { name: "4", exact: true }).check();
  expect(
    await page.getByRole("radio", { name: /^Full game About 8 days with standing orders, 23 without/ }).isChecked(),
  ).toBe(true);

  await button(page, "Create game").click();
  await page.getByRole("switch", { name: "Standing orders" }).click();
  await page.getByRole("switch", { name: "Also open new rows" }).waitFor();
  await expectAccessible(page);
  // Only bots come. The orders still hold after a reload, so they must stay in sight.
  await button(page, "Fill with bots").click();
  await page.locator(".board").waitFor();
  await page.reload();
  await page.locator(".orders-on").waitFor();
});
