// Playwright drives only its own build of Firefox. Puppeteer drives the one that people have, over WebDriver BiDi.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launch } from "puppeteer-core";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { verifyFile } from "../../domain/index.ts";
import { findFirefox, INSTALL_TIMEOUT_MS } from "../../scripts/find-browser.ts";
import { ok, table } from "../support/api.ts";
import { seedShuffles } from "../support/browser.ts";
import { seedFor } from "../support/chance.js";
import { scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_RATE_LIMIT: "off" });
const READY = '.confirm[aria-disabled="false"]';

let executablePath;
beforeAll(async () => {
  executablePath = await findFirefox();
}, INSTALL_TIMEOUT_MS);

test("in Firefox, a newcomer takes a seat, plays to the end, downloads the replay and opens it again", async () => {
  const downloads = scratchFolder();
  const browser = await launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: {
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "intl.accept_languages": "en-US",
      "ui.prefersReducedMotion": 1,
      // No name resolves, so the browser reaches only the service on loopback.
      "network.dns.disabled": true,
      "datareporting.healthreport.uploadEnabled": false,
    },
  });
  onTestFinished(() => browser.close());
  const [page] = await browser.pages();
  await page.evaluateOnNewDocument(seedShuffles, seedFor("browser"));
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const click = (text) => page.locator(`:is(a, button)::-p-text(${text})`).click();

  const options = { bots: ["easy"], rules: { pointsToWin: 1 }, seed: "firefox" };
  const { id, path, host } = await table(service.url, options, 1);
  await ok(host.patch("/v1/me", { autoplay: "all" }));
  await page.goto(`${service.url}/#/games/${id}`);
  await page.locator("input[autocomplete=nickname]").fill("East");
  await click("Take a seat");

  let moves = 0;
  for (;;) {
    await page.waitForSelector(".hand .lit, .result");
    if (await page.$(".result")) break;
    await page.click(".hand .lit");
    if (!(await page.$(`${READY}, .target`))) await (await page.$$(".hand .lit")).at(-1).click();
    if (!(await page.$(READY))) await page.click(".target");
    await page.locator(READY).click();
    await page.waitForSelector('.hand [aria-pressed="true"]', { hidden: true });
    moves += 1;
  }
  expect(moves).toBeGreaterThan(1);

  await click("Replay");
  await click("Download JSON");
  const file = join(downloads, `help-${id}.json`);
  const { head } = await ok(host.get(path));
  await expect.poll(() => verifyFile(readFileSync(file), { head }).verdict).toBe("sound");
  await (await page.$("input[type=file]")).uploadFile(file);
  await page.waitForSelector(".replay-unproven");
  expect(errors).toEqual([]);
});
