// Players who know only what the page shows them.
import { setTimeout as sleep } from "node:timers/promises";

/** The game's page, in a browser where the player is signed in. */
export function sitDown(browser, { url, id, name, token }, gameId, options = {}) {
  const localStorage = [{ name: "help.session", value: JSON.stringify({ id, name, token }) }];
  return browser.newPage(`${url}/#/games/${gameId}`, {
    storageState: { cookies: [], origins: [{ origin: url, localStorage }] },
    ...options,
  });
}

const has = async (page, selector) => (await page.locator(selector).count()) > 0;
const READY = '.confirm[aria-disabled="false"]';

/** Prefers the cards that take the most pointing. */
export async function pickByClicking(page) {
  for (const card of [".card-switch", ".card-x", ".card"]) {
    if (!(await has(page, `.hand .lit ${card}`))) continue;
    await page.locator(`.hand .lit ${card}`).first().click();
    break;
  }
  if (!(await has(page, `${READY}, .target`))) await page.locator(".hand .lit").last().click();
  if (!(await has(page, READY))) await page.locator(".target").first().click();
}

export async function moveByClicking(page) {
  await pickByClicking(page);
  await page.locator(READY).dblclick();
}

/** The focus follows the steps of a move, so Enter does them all. Tab moves on to a Switch or an X, if one is lit. */
export async function moveByKeyboard(page) {
  const special = ".hand .lit:has(.card-switch, .card-x)";
  if (await has(page, special)) await pressUntilFocused(page, "Tab", special);
  await pressUntilFocused(page, "Enter", READY);
  await page.keyboard.press("Enter");
}

async function pressUntilFocused(page, key, selector) {
  for (let presses = 0; !(await has(page, `${selector}:focus`)); presses++) {
    if (presses === 10) throw new Error(`${key} does not lead to ${selector}`);
    await page.keyboard.press(key);
  }
}

/** Each page moves whenever it is its turn, until all show the result. Returns the number of moves. */
export async function playToTheEnd(pages, move, beforeMove = async (_count) => {}) {
  let count = 0;
  const play = async (page) => {
    for (;;) {
      await page.locator(".hand .lit, .result").first().waitFor({ timeout: 100_000 });
      if (await has(page, ".result")) return;
      await beforeMove(count++);
      await move(page);
      while (await has(page, '.hand [aria-pressed="true"]')) await sleep(20);
    }
  };
  await Promise.all(pages.map(play));
  return count;
}
