import { encode } from "uqr";
import { expect, test } from "vitest";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, isInView, moveByClicking, skipUntil } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService();
const PHONE = { viewport: { width: 390, height: 760 } };

async function expectCodeFor(page, link) {
  const squares = (await page.locator(".join-code path").getAttribute("d")).match(/\d+ \d+/g);
  const { data } = encode(link, { ecc: "M", border: 4 });
  expect(squares).toEqual(data.flatMap((row, y) => row.flatMap((isDark, x) => (isDark ? `${x} ${y}` : []))));
}

test("a family joins by the code on plain HTTP, no clock hurries it, and the TV is large and stays awake", async () => {
  const homeNetwork = service.url.replace("127.0.0.1", "table.test");
  service.services.settings.site.networkUrls = [homeNetwork];
  const host = await browser.newPage(`${homeNetwork}/#/new`, PHONE);
  await host.getByLabel("Your name").fill("North");
  await host.getByRole("radio", { name: "In one room" }).check();
  await host.getByRole("group", { name: "Bots among them" }).getByRole("radio", { name: "1" }).check();
  await host.getByText("More options").click();
  await host.getByLabel("Seed").fill("one room");
  await button(host, "Create game").click();
  await host.waitForURL(/#\/games\//);
  const link = host.url();
  await expectCodeFor(host, link);
  expect(await host.getByText("Only this computer").count()).toBe(0);

  // The TV hangs on the server's own machine.
  const tv = await browser.newPage(link.replace(homeNetwork, service.url), { viewport: { width: 1920, height: 1080 } });
  await tv.addInitScript(() => {
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => ({ held: globalThis.locks++, release: () => globalThis.locks-- });
  });
  await tv.clock.install();
  await tv.reload();
  expect(await tv.getByRole("link", { name: link }).getAttribute("href")).toBe(link);
  await expectCodeFor(tv, link);
  expect(await isInView(tv.locator(".qr-code"))).toBe(true);
  expect((await tv.locator(".qr-code").boundingBox()).width).toBeGreaterThan(500);
  await expectAccessible(tv);
  await tv.clock.fastForward("06:00");

  const guest = await browser.newPage(link, PHONE);
  await guest.getByLabel("Your name").fill("East");
  await button(guest, "Take a seat").click();
  await skipUntil(tv, ".board .row .card");
  // The deal counts as a sign of life only in an effect.
  await settled(tv);
  await tv.clock.fastForward("06:00");
  await settled(tv);
  const nameSize = await tv.evaluate(() => getComputedStyle(document.querySelector(".seat-name")).fontSize);
  expect(Number.parseFloat(nameSize)).toBeGreaterThan(30);
  expect([await isInView(tv.locator(".row")), await isInView(tv.locator(".dock .seat"))]).toEqual([true, true]);
  expect([await tv.getByText("Paused").count(), await tv.evaluate("locks")]).toEqual([0, 1]);

  const mover = await Promise.any([host, guest].map((page) => skipUntil(page, ".hand .lit").then(() => page)));
  for (const page of [mover, tv]) expect(await page.locator(".clock").count()).toBe(0);
  const lines = await tv.locator(".line").count();
  await moveByClicking(mover);
  await expect.poll(() => tv.locator(".line").count()).toBeGreaterThan(lines);

  // Once the game rests too, the screen may sleep.
  await expect.poll(() => tv.clock.fastForward("11:00").then(() => tv.evaluate("locks"))).toBe(0);
});
