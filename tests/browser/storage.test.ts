// What the page keeps in the browser.
import { cpSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { apiAt, ok, outcome, table } from "../support/api.ts";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { launchServer, scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";
import { button, sitDown } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService({ HELP_RATE_LIMIT: "off" });

const notesIn = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("help.notes.")));

test("what release 0.2 kept still opens, and its kept move is sent", async () => {
  const { games, localStorage: kept } = JSON.parse(readFileSync("tests/fixtures/browser/0.2.0.json", "utf8"));
  const stored = Object.fromEntries(Object.entries(kept).map(([key, json]) => [key.slice(5), JSON.parse(json)]));
  const folder = scratchFolder();
  cpSync("tests/fixtures/store/0.2.0.data", folder, { recursive: true });
  const { url } = await launchServer({ HELP_DATA_DIR: folder });

  const page = await browser.newPage(`${url}/#/bots`, { stored });
  for (const label of [/^Normal/, /^3/, /^Aus/])
    expect(await page.getByRole("radio", { name: label }).isChecked()).toBe(true);
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  const row = async () => (await ok(apiAt(url, stored.session.token).get(`/v1/games/${games.running}`))).row;
  await expect.poll(async () => (await row())[1].card).toBe("x");

  const now = await page.evaluate(() => ({ ...localStorage }));
  for (const key of Object.keys(stored).filter((key) => key.includes("."))) {
    const { value } = JSON.parse(now[`help.notes.${stored.session.id}.${key}`]);
    expect([value, now[`help.${key}`]]).toEqual([key.startsWith("seated") || stored[key], undefined]);
  }

  await page.goto(`${url}/#/games/${games.running}`);
  expect(await page.getByLabel("Wiederherstellungscode").inputValue()).toBe(stored.session.recoveryCode);
  expect(await page.getByRole("switch", { name: "Ton" }).getAttribute("aria-checked")).toBe("false");
  await settled(page);
  expect(await page.locator(".orders-offer, .switcher .badge").count()).toBe(0);
});

test("values of a wrong shape count as missing", async () => {
  const keys = [
    "session",
    "signedOut",
    "site",
    "unsent",
    "language",
    "theme",
    "bots",
    "hints",
    "lesson",
    "notes.a.b.c",
  ];
  for (const rubbish of [7, "rubbish", { name: {} }, [null]]) {
    const stored = Object.fromEntries(keys.map((key) => [key, rubbish]));
    const page = await browser.newPage(`${service.url}/#/bots`, { stored });
    expect(await page.getByRole("radio", { name: "Easy" }).isChecked()).toBe(true);
    expect([await page.getByLabel("Your name").count(), await notesIn(page)]).toEqual([1, []]);
  }
});

test("a note belongs to one player, expires, and goes when they sign out", async () => {
  const game = await table(service.url, { seed: "try" });
  const [north, east] = game.players;
  await ok(game.players[2].post(`${game.path}/chat`, { text: "Hello" }));
  const page = await sitDown(browser, north, game.id);
  await button(page, "Chat 1 new").click();
  await button(page, "Chat").waitFor();

  const session = { id: east.id, name: east.name, token: east.token };
  await page.evaluate((json) => localStorage.setItem("help.session", json), JSON.stringify(session));
  await page.reload();
  await button(page, "Chat 1 new").click();
  await page.goto(`${service.url}/#/settings`);
  const owners = async () => [...new Set((await notesIn(page)).map((key) => key.split(".")[2]))].sort();
  expect(await owners()).toEqual([north.id, east.id].sort());
  await button(page, "Sign out").click();
  await button(page.getByRole("dialog"), "Sign out").click();
  await expect.poll(owners).toEqual([north.id]);

  for (const [days, left] of [
    [89, [north.id]],
    [91, []],
  ]) {
    await page.clock.setFixedTime(Date.now() + days * 86_400_000);
    await page.reload();
    // The script runs only once its texts have come, which may be after the load.
    await page.getByRole("navigation").waitFor();
    expect(await owners()).toEqual(left);
  }
});

test("whoever joins with the storage blocked is told at once, and shown the recovery code", async () => {
  const game = await table(service.url, {}, 1);
  const page = await browser.newPage(`${service.url}/#/games/${game.id}`);
  await page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.reload();
  await page.getByLabel("Your name").fill("East");
  expect(await page.getByText("forgets you when").count()).toBe(0);
  await button(page, "Take a seat").click();
  await page.getByText("forgets you when").waitFor();
  await button(page, "Leave").waitFor();
  const code = await page.getByLabel("Recovery code").inputValue();
  await expectAccessible(page);
  expect(await outcome(service.anyone.post("/v1/sign-ins", { code }))).toBe("201");
});
