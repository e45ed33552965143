// Real Chromium for the tests. A page fails its test by an error, a CSP violation or a request to another origin.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { chromium } from "playwright-core";
import { beforeAll, expect, onTestFinished } from "vitest";
import { findBrowser, findHeadlessBrowser, INSTALL_TIMEOUT_MS } from "../../scripts/find-browser.ts";
import { seedFor } from "./chance.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--no-first-run",
  "--no-proxy-server",
  // No other name resolves. Unlike localhost, table.test is an insecure context, as a home network is.
  "--host-resolver-rules=MAP table.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];

/** For the whole Chromium, which installs apps and shows notifications. */
export const launchOptions = async () => ({ executablePath: await findBrowser(), args: FLAGS });

// The service worker copies the whole site into each new context, so only the tests that need it allow it.
const DEFAULTS = { locale: "en-US", timezoneId: "UTC", reducedMotion: "reduce", serviceWorkers: "block" };

/** One browser serves all the test files of a process, and ends with that process. */
let browser;

/** Each `newContext` and `newPage` is a device of its own, which ends with the test. */
export function useBrowser() {
  beforeAll(async () => {
    browser ??= await chromium.launch({ executablePath: await findHeadlessBrowser(), args: FLAGS });
  }, INSTALL_TIMEOUT_MS);

  async function newContext(options = {}) {
    const context = await browser.newContext({ ...DEFAULTS, ...options });
    onTestFinished(() => context.close());
    await context.addInitScript(seedShuffles, seedFor("browser"));
    if (process.env.TEST_LAG) await context.addInitScript(lagBehind, Number(process.env.TEST_LAG));
    await context.addInitScript(noteRequests);
    return context;
  }

  return {
    newContext,
    /** The page finds in its storage what `stored` holds, such as `session`. `beforeLoad` gets it while it is blank. */
    async newPage(url, { stored = {}, beforeLoad = undefined, ...contextOptions } = {}) {
      const context = await newContext(contextOptions);
      const faults = await watchForFaults(context, new URL(url).origin);
      onTestFinished(() => {
        if (faults.length > 0) throw new Error(`The page at ${url} misbehaved:\n${faults.join("\n")}`);
      });
      const page = await context.newPage();
      await page.addInitScript(storeOnce, { site: new URL(url).origin, stored });
      await beforeLoad?.(page);
      await page.goto(url);
      return page;
    },
  };
}

/**
 * Seeds what the page adds to a shuffle, which is also the secret of a game on the device. Its ids and keys, for which
 * it asks in wider words, stay random: they must differ after a reload.
 */
export function seedShuffles(seed) {
  let state = Number.parseInt(seed.slice(0, 8), 16);
  const nextByte = () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return state >>> 24;
  };
  const real = crypto.getRandomValues.bind(crypto);
  crypto.getRandomValues = (array) =>
    array instanceof Uint8Array ? Object.assign(array, array.map(nextByte)) : real(array);
}

/** Makes the page's effects, requests and answers late, so that a test which races the page loses. */
function lagBehind(milliseconds) {
  const { setTimeout: later, fetch: send } = globalThis;
  const pause = () => new Promise((resolve) => later(resolve, Math.random() * milliseconds));
  globalThis.setTimeout = (task, delay = 0, ...rest) => later(task, Math.max(delay, milliseconds), ...rest);
  globalThis.fetch = (...request) =>
    pause()
      .then(() => send(...request))
      .finally(pause);
}

/** Keeps a promise for the end of each request. A long poll may last, so it is left out. */
function noteRequests() {
  const send = globalThis.fetch;
  globalThis.requestEnds = [];
  globalThis.fetch = (request, options) => {
    const answer = send(request, options);
    if (!String(request.url ?? request).includes("wait=")) {
      globalThis.requestEnds.push(answer.then((response) => response.clone().arrayBuffer()).catch(() => {}));
    }
    return answer;
  };
}

/** Waits until each request that the page has begun is answered or has failed. */
export const answered = (page) => page.evaluate("Promise.all(requestEnds).then(() => {})");

/** Preact runs effects in a timer after the next frame, so this one comes behind them. The page's clock must run. */
export const effectsDone = (page) =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))");

/**
 * Waits until what is drawn has set its timers and made its reads, and those have had their effects too. Call it before
 * moving the page's clock, and before saying that something has not happened.
 */
export async function settled(page) {
  const begun = () => page.evaluate("requestEnds.length");
  for (let before; before !== (await begun()); ) {
    before = await begun();
    await answered(page);
    await effectsDone(page);
  }
}

/** Runs before each load. Playwright's `storageState` would cost a second page. */
function storeOnce({ site, stored }) {
  if (globalThis.origin !== site || sessionStorage.hasStored) return;
  sessionStorage.hasStored = true;
  for (const [key, value] of Object.entries(stored)) localStorage.setItem(`help.${key}`, JSON.stringify(value));
}

async function watchForFaults(context, origin) {
  const faults = [];
  context.on("weberror", (fault) => faults.push(`Error: ${fault.error().stack || fault.error().message}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (/^https?:$/.test(url.protocol) && url.origin !== origin) faults.push(`Request to another origin: ${url}`);
  });
  await context.exposeFunction("reportViolation", (text) => faults.push(`CSP violation: ${text}`));
  await context.addInitScript(() => {
    addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI, sourceFile, lineNumber }) =>
      globalThis.reportViolation(`${effectiveDirective} blocked ${blockedURI} in ${sourceFile}:${lineNumber}`),
    );
  });
  return faults;
}

/** axe goes in through the debugging protocol, which the content security policy does not govern. */
export async function expectAccessible(page) {
  // A screen that is half there may lack its heading.
  await settled(page);
  if (!(await page.evaluate("'axe' in globalThis"))) await page.evaluate(AXE);
  // Preloading would copy the style sheets into inline ones, which the policy forbids.
  const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
  );
  expect(found, `axe on ${page.url()}`).toEqual([]);
}
