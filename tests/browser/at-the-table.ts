// Players who know only what the page shows them.
import { onTurn, playMoves } from "../support/api.ts";
import { effectsDone } from "../support/browser.ts";

/** The game's page, in a browser where the player is signed in, and which remembers what `stored` holds. */
export function sitDown(browser, { url, id, name, token }, gameId, options = {}, stored = {}) {
  return browser.newPage(`${url}/#/games/${gameId}`, {
    stored: { session: { id, name, token }, ...stored },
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

/** Tab leads to a card, a Switch or an X if one is lit, then on to what the move still needs, and to the button. */
export async function moveByKeyboard(page) {
  const press = async (selector) => {
    await pressUntilFocused(page, "Tab", selector);
    await page.keyboard.press("Enter");
  };
  const special = ".hand .lit:has(.card-switch, .card-x)";
  await press((await has(page, special)) ? special : ".hand .lit");
  if (!(await has(page, `${READY}, .target`))) await press(".hand .lit");
  if (!(await has(page, READY))) await press(".target");
  await press(READY);
}

async function pressUntilFocused(page, key, selector) {
  for (let presses = 0; !(await has(page, `${selector}:focus`)); presses++) {
    if (presses === 40) throw new Error(`${key} does not lead to ${selector}`);
    await page.keyboard.press(key);
  }
}

/** Skips the moves that are being played out, until the page shows `selector`. */
export const skipUntil = (page, selector) =>
  page.waitForFunction(
    (wanted) => document.querySelector(".skip")?.click() ?? document.querySelector(wanted),
    selector,
    { polling: 25, timeout: 100_000 },
  );

/** Each page moves whenever it is its turn, until all show the result. Returns the number of moves. */
export async function playToTheEnd(pages, move, beforeMove = async (_count) => {}) {
  let count = 0;
  const play = async (page) => {
    for (;;) {
      await skipUntil(page, ".hand .lit, .result");
      if (await has(page, ".result")) return;
      await beforeMove(count++);
      await move(page);
      await page.waitForFunction(() => !document.querySelector('.hand [aria-pressed="true"]'), null, { polling: 20 });
    }
  };
  await Promise.all(pages.map(play));
  return count;
}

export const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

export const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

/** Makes moves through the API until the view of the player on turn is as wanted. */
export async function playUntil(game, isWanted) {
  for (;;) {
    const turn = await onTurn(game);
    if (isWanted(turn.view)) return turn;
    await playMoves(game, 1);
  }
}

/** Whether an element is wholly on the screen, with nothing over its middle. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const atItsMiddle = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    return top >= 0 && bottom <= innerHeight && left >= 0 && right <= innerWidth && element.contains(atItsMiddle);
  });

/** An option for a page whose clock the test will move. A timer that was set before would not follow. */
export const WITH_CLOCK = { beforeLoad: (page) => page.clock.install() };

/** From its next load on, the page finds itself on a network that lets no WebSocket through. */
export const blockSockets = (page) => page.routeWebSocket(/\/live$/, (socket) => socket.close());

/** The page's watchers stop and start in effects, so this waits for those. */
export async function setHidden(page, value) {
  await page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, value);
  await effectsDone(page);
}
