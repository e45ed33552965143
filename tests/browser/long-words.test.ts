// Walks the page at 320 px in a made-up language of long words, or in the real one that HELP_LANGUAGE names.
// HELP_SCREENSHOTS names a folder for a picture of each screen.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { catalogueOf } from "../../locales/catalogue.ts";
import { settled, useBrowser } from "../support/browser.ts";
import { useMailServer } from "../support/mail-server.ts";
import { useService } from "../support/service.ts";
import { SMALL_PHONE } from "./at-the-table.ts";
import { misfits, textsOnPage } from "./long-words/faults.ts";
import { madeUp, makeIntlGreek } from "./long-words/made-up.ts";
import { SCREENS } from "./long-words/screens.ts";

const { HELP_LANGUAGE: real, HELP_SCREENSHOTS: pictures } = process.env;
const language = real ?? "en";

const mail = useMailServer({ HELP_RATE_LIMIT: "off", HELP_ALLOW_LOOPBACK: "on" });
const service = useService(mail.env);
const browser = useBrowser();

const source = readFileSync(`locales/generated/texts-${language}-all.txt`, "utf8");
const { say } = catalogueOf(language, real ? source : madeUp(source));

/** These are the same in every language: the game and its cards, other names, and the tests' players. */
const NAMES = new Set(
  `HELP Switch Zap No API Discord Slack JSON UTC https Echo Sonar Pixel Turbo Radar
  North East South West Centre Harbour Club Winter`.split(/\s+/),
);

/** Each made-up word has letters that English lacks. */
const isEnglish = (word) => /^[A-Za-z]{2,}$/.test(word) && !NAMES.has(word);

async function faultsOn(page) {
  const texts = real ? [] : await page.evaluate(textsOnPage);
  const english = texts.filter((text) => text.match(/\p{L}+/gu)?.some(isEnglish));
  return [...english.map((text) => `“${text}” is English`), ...(await page.evaluate(misfits))];
}

async function visit(link, player?) {
  const session = player && {
    id: player.id,
    name: player.name,
    token: player.token,
    recoveryCode: player.recoveryCode,
  };
  const options = { ...SMALL_PHONE, locale: language, stored: session && { session } };
  const page = await browser.newPage(`${service.url}/icon.svg`, options);
  if (!real) {
    await page.addInitScript(makeIntlGreek);
    await page.route("**/assets/texts-*", async (route) => {
      await route.fulfill({ body: madeUp(await (await route.fetch()).text()) });
    });
  }
  await page.goto(`${service.url}/#/${link}`);
  return page;
}

test.each(Object.keys(SCREENS))("%s: no text is left in English, is cut off, or overflows", async (name) => {
  const faults = new Map();
  let page;
  async function open(link, player) {
    await page?.close();
    page = await visit(link, player);
    return page;
  }
  async function look(view, selector = "main :is(h1, .board)") {
    await page.locator(selector).first().waitFor({ state: "attached" });
    await page.waitForFunction(() => !document.querySelector(".loading"));
    await settled(page);
    await page.locator("details").evaluateAll((folds) => folds.map((fold) => fold.toggleAttribute("open", true)));
    for (const fault of await faultsOn(page)) if (!faults.has(fault)) faults.set(fault, `${view}: ${fault}`);
    const fullPage = selector !== "dialog[open]";
    if (pictures) await page.screenshot({ path: `${pictures}/${name}-${view}.png`, fullPage });
  }
  const press = (key) =>
    page
      .locator("button", { hasText: say(key) })
      .first()
      .click();
  async function dialog(key) {
    await press(key);
    await look(key, "dialog[open]");
    await page.keyboard.press("Escape");
  }
  await SCREENS[name]({ url: service.url, mail, open, look, press, dialog });
  expect([...faults.values()]).toEqual([]);
});

test.skipIf(real)("each kind of fault is found", async () => {
  const page = await visit("nowhere");
  await page.locator("h1").evaluate((heading) => {
    const add = (text, style) => {
      const element = Object.assign(document.createElement("p"), { textContent: text });
      Object.assign(element.style, { whiteSpace: "nowrap", width: "1rem" }, style);
      heading.after(element);
    };
    add("Plain", {});
    add("Hiddenø", { overflow: "hidden" });
    add("Boxedø", { border: "1px solid" });
    add("Farø", { marginLeft: "19rem" });
    heading.ariaLabel = "Spoken";
  });
  expect(await faultsOn(page)).toEqual([
    "“Plain” is English",
    "“Spoken” is English",
    "“Farø” leaves the screen",
    "“Boxedø” leaves its box",
    "“Hiddenø” is cut off",
    "The page scrolls sideways",
  ]);
});
