// What may happen to a tab that stays open: the site is upgraded, or the browser translates the page.
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ok, playMoves, signUp, table } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";
import { button, sitDown, skipUntil } from "./at-the-table.ts";
import { visitAs } from "./visit.ts";

const browser = useBrowser();
const service = useService({ HELP_RATE_LIMIT: "off" });

/** Gives every script another name, as a new release does. */
function upgrade(site) {
  const scripts = readdirSync(join(site, "assets")).filter((name) => name.endsWith(".js"));
  for (const file of ["index.html", ...scripts.map((name) => `assets/${name}`)]) {
    const text = readFileSync(join(site, file), "utf8");
    writeFileSync(
      join(site, file),
      scripts.reduce((sofar, name) => sofar.replaceAll(name, `new-${name}`), text),
    );
  }
  for (const name of scripts) renameSync(join(site, "assets", name), join(site, "assets", `new-${name}`));
}

test("after an upgrade, the next screen loads the new release, and what was typed is still there", async () => {
  const site = scratchFolder();
  cpSync("dist/web", site, { recursive: true });
  const { url } = await service.another({ HELP_WEB_DIR: site });
  const page = await browser.newPage(url);
  await page.getByLabel("Your name").fill("North");
  upgrade(site);
  await page.getByRole("link", { name: "Clubs" }).click();
  await page.getByRole("heading", { name: "Make a club" }).waitFor();
  expect(await page.locator("script[type=module]").getAttribute("src")).toContain("/new-");
  expect(await page.getByLabel("Your name").inputValue()).toBe("North");
});

test("an upgrade that comes in the middle of a screen keeps what was entered there", async () => {
  const site = scratchFolder();
  cpSync("dist/web", site, { recursive: true });
  const { url } = await service.another({ HELP_WEB_DIR: site });
  const page = await visitAs(browser, await signUp(url, "North"), "settings");
  await page.getByLabel("Your name").fill("East");
  await page.getByLabel("From", { exact: true }).fill("23:00");
  upgrade(site);
  // The script that checks a recovery code has not been needed so far.
  await button(page, "Replace code").click();
  await button(page.getByRole("dialog"), "Replace code").click();
  await page.getByLabel("Recovery code", { exact: true }).waitFor();
  expect(await page.locator("script[type=module]").getAttribute("src")).toContain("/new-");
  expect(await page.getByLabel("Your name").inputValue()).toBe("East");
  expect(await page.getByLabel("From", { exact: true }).inputValue()).toBe("23:00");

  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByLabel("Your name").waitFor({ state: "detached" });
  await page.goBack();
  expect(await page.getByLabel("Your name").inputValue()).toBe("North");
});

test("a chat line that is being written outlasts a reload", async () => {
  const game = await table(service.url, { seed: "try" });
  const page = await sitDown(browser, game.host, game.id);
  await button(page, "Chat").click();
  await page.getByLabel("Message").fill("Good lu");
  await page.reload();
  await button(page, "Chat").click();
  expect(await page.getByLabel("Message").inputValue()).toBe("Good lu");
});

test("a screen whose script does not arrive says so, and opens at the next try", async () => {
  const page = await browser.newPage(service.url);
  await page.getByLabel("Your name").waitFor();
  let loads = 0;
  page.on("load", () => loads++);
  await page.route("**/assets/clubs-*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Clubs" }).click();
  await page.getByRole("alert").waitFor();
  expect(loads).toBe(0);
  await page.unrouteAll();
  await button(page, "Try again").click();
  await page.getByRole("heading", { name: "Make a club" }).waitFor();
});

test("a new screen has the focus, the theme and the language by the time it is drawn", async () => {
  const page = await browser.newPage(service.url, {
    stored: { theme: "dark", language: "de" },
    // Effects wait for a frame or a timer, and neither comes.
    beforeLoad: (blank) => blank.addInitScript("requestAnimationFrame = setTimeout = () => 0"),
  });
  await page.locator("h1").waitFor();
  await page.evaluate("location.hash = '#/sign-in'");
  await page.getByRole("heading", { name: "Anmelden" }).waitFor();
  expect(await page.locator("html[lang=de][data-theme=dark] main:focus").count()).toBe(1);
});

/** Does what Chrome does, now and with every later text. Its language is capital letters. */
function translate(inOneStep) {
  function translateAll() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts.filter((text) => text.data.trim() && !text.parentElement.closest("font"))) {
      const font = Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() });
      if (inOneStep) text.replaceWith(font);
      else {
        text.before(font);
        text.remove();
      }
    }
  }
  translateAll();
  setInterval(translateAll, 20);
}

test.each([true, false])("a translated table stays true (replaced in one step: %s)", async (inOneStep) => {
  const game = await table(service.url, { seed: "try" });
  const [plain, translated] = [await sitDown(browser, game.host, game.id), await sitDown(browser, game.host, game.id)];
  for (const page of [plain, translated]) await skipUntil(page, ".hand .lit");
  await translated.evaluate(translate, inOneStep);
  const shown = async (page) => {
    await page.evaluate(() => document.querySelector(".skip")?.click());
    return (await page.locator(".board, .hand, .prompt [role=status], .moves").allTextContents()).join();
  };
  const hasStepped = (before) => expect.poll(() => shown(plain)).not.toBe(before);
  for (let moves = 0; moves < 6; moves++) {
    const before = await shown(plain);
    await playMoves(game, 1);
    await hasStepped(before);
    await expect
      .poll(async () => [(await shown(plain)).toUpperCase(), await shown(translated)])
      .toSatisfy(([wanted, found]) => found === wanted);
  }
});

test("names and titles are marked as not to be translated, and the words around them are not", async () => {
  const [host, ...others] = await Promise.all(["Rose", "Rosemary", "Rosehip"].map((name) => signUp(service.url, name)));
  const club = await ok(host.post("/v1/clubs", { name: "Rose garden" }));
  for (const other of others) await ok(other.post(`/v1/clubs/${club.id}/join`, { invite: club.invite }));
  await ok(host.post(`/v1/clubs/${club.id}/seasons`, { name: "Rose season", rounds: 1, seats: 3 }));
  await ok(others[0].post("/v1/games", { seats: 3, visibility: "public", title: "Rose table" }));
  await ok(host.post("/v1/me/tokens", { name: "Rose script", scopes: ["read"] }));
  await ok(host.send("PUT", `/v1/me/blocks/${others[1].id}`));
  await service.idle();

  const page = await visitAs(browser, host);
  const translatable = () =>
    page.evaluate(() =>
      [...document.querySelectorAll("main *")]
        .filter(({ translate }) => translate)
        .flatMap(({ childNodes }) => [...childNodes].flatMap((node) => (node instanceof Text ? node.data : [])))
        .join(),
    );
  for (const [link, ...awaited] of [
    ["", "Rose garden", "Rose table", "Rosehip"],
    ["new", "Rosemary"],
    [`clubs/${club.id}`, "Rose season"],
    ["settings", "Rose script", "Rosehip"],
    ["mail/confirm?code=A", "for Rose?"],
    ["sign-in", "as Rose"],
  ]) {
    await page.goto(`${service.url}/#/${link}`);
    for (const text of awaited) await page.getByText(text).first().waitFor();
    expect(await translatable(), link).not.toContain("Rose");
  }
  expect(await translatable()).toContain("signed in as");
});
