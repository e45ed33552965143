// Real Chromium for the tests. A page fails its test by an error, a CSP violation or a request to another origin.
import axe from "axe-core";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { findBrowser, INSTALL_TIMEOUT_MS } from "../../scripts/find-browser.ts";

export { findBrowser };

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

export const launchOptions = async () => ({ executablePath: await findBrowser(), args: FLAGS });

/** One browser for the tests of a file. Each `newPage` has a context of its own, which ends with the test. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await chromium.launch(await launchOptions());
  }, INSTALL_TIMEOUT_MS);
  afterAll(() => browser?.close());

  return {
    async newPage(url, contextOptions = {}) {
      const context = await browser.newContext({ locale: "en-US", reducedMotion: "reduce", ...contextOptions });
      const faults = await watchForFaults(context, new URL(url).origin);
      onTestFinished(async () => {
        await context.close();
        if (faults.length > 0) throw new Error(`The page at ${url} misbehaved:\n${faults.join("\n")}`);
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
  };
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
  if (!(await page.evaluate("'axe' in globalThis"))) await page.evaluate(axe.source);
  // Preloading would copy the style sheets into inline ones, which the policy forbids.
  const { violations } = await page.evaluate("axe.run({ preload: false, resultTypes: ['violations'] })");
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target.join(" ")}: ${failureSummary}`),
  );
  expect(found, `axe on ${page.url()}`).toEqual([]);
}
