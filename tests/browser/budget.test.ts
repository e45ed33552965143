import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { catalogueOf } from "../../locales/catalogue.ts";
import { LANGUAGES } from "../../locales/languages.ts";
import { messagesIn } from "../../scripts/catalogues.ts";
import { findBrowser, INSTALL_TIMEOUT_MS } from "../../scripts/find-browser.ts";
import { launchOptions, useBrowser } from "../support/browser.ts";
import { scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";

const service = useService({ HELP_WEB_DIR: process.env.HELP_WEB_DIR });
const browser = useBrowser();

beforeAll(async () => void (await findBrowser()), INSTALL_TIMEOUT_MS);

const controlled = (page) => expect.poll(() => page.evaluate("!!navigator.serviceWorker.controller")).toBe(true);
/** The files of texts among these addresses, such as "de-first". */
const catalogues = (urls) => urls.flatMap((url) => /\/texts-([a-z]+-[a-z]+)-/.exec(url)?.[1] ?? []).sort();
const fetched = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
const bodyOf = async (url) => (await fetch(url)).text();

test("the first screen takes at most 80 KB of gzipped JavaScript and texts in each language, and lacks no text", async () => {
  // What the service worker fetches for offline use, in the background, holds up no screen.
  const page = await browser.newPage(service.url);
  await page.getByText("Nobody else is looking for players").waitFor();
  const loaded = await fetched(page);
  expect(catalogues(loaded)).toEqual(["en-first"]);
  const scripts = await Promise.all([...new Set(loaded)].filter((url) => url.endsWith(".js")).map(bodyOf));
  const code = scripts.join("");
  const openings = [...code.matchAll(/`(\w+-[\w-]*)\$\{/g)].map(([, opening]) => opening);
  const named = messagesIn("locales/en")
    .map(({ key }) => key)
    .filter((key) => code.includes(`\`${key}\``) || openings.some((opening) => key.startsWith(opening)));
  expect(named).toEqual(expect.arrayContaining(["home-welcome", "problem-code-game-full"]));

  for (const language of LANGUAGES) {
    const [file] = new RegExp(`texts-${language}-first-[\\w-]+\\.txt`).exec(code);
    const texts = await bodyOf(`${service.url}/assets/${file}`);
    const { has } = catalogueOf(language, texts);
    expect(named.filter((key) => !has(key))).toEqual([]);
    const bytes = [...scripts, texts].reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes, language).toBeLessThanOrEqual(80_000);
  }
});

test("a lazy screen waits for its texts, and a language that is chosen meanwhile stays", async () => {
  const page = await browser.newPage(service.url);
  const held = new Promise((resolve) => page.route("**/texts-en-all-*", resolve));
  await page.getByRole("link", { name: "Rules", exact: true }).click();
  const route = await held;
  await page.getByRole("button", { name: "Deutsch" }).click();
  await page.getByRole("link", { name: "Regeln", exact: true }).waitFor();
  await route.continue();
  expect(await page.locator("h1").innerText()).toBe("So wird gespielt");
});

test("Chromium would install the app", async () => {
  // It installs nothing from an incognito context, which `newPage` makes.
  const context = await chromium.launchPersistentContext(scratchFolder(), await launchOptions());
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(service.url);
  const devtools = await context.newCDPSession(page);
  expect(await devtools.send("Page.getAppManifest")).toMatchObject({
    url: `${service.url}/manifest.webmanifest`,
    errors: [],
  });
  expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
});

test("the page opens while the server is gone, and no answer of the API is kept", async () => {
  const instance = await service.another();
  const page = await browser.newPage(instance.url, { serviceWorkers: "allow" });
  await controlled(page);
  const health = () =>
    page.evaluate(() =>
      fetch("/healthz").then(
        ({ status }) => status,
        () => "unreachable",
      ),
    );
  expect(await health()).toBe(200);

  await instance.close();
  await page.reload();
  await page.getByRole("navigation").first().waitFor();
  expect(await health()).toBe("unreachable");
});

test("the service worker keeps the reader's language alone, and another that cannot be had leaves it in place", async () => {
  const instance = await service.another();
  const page = await browser.newPage(instance.url, { serviceWorkers: "allow" });
  const kept = () => page.evaluate(async () => (await (await caches.open("shell")).keys()).map(({ url }) => url));
  await controlled(page);
  expect(catalogues(await kept())).toEqual(["en-all", "en-first"]);
  await page.getByRole("button", { name: "Deutsch" }).click();
  await expect.poll(async () => catalogues(await kept())).toEqual(["de-all", "de-first"]);

  await instance.close();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.clearBrowserCache");
  await page.goto(`${instance.url}/#/rules`);
  await page.reload();
  await page.getByRole("heading", { name: "So wird gespielt" }).waitFor();

  await page.getByRole("button", { name: "English" }).click();
  await page.getByRole("alert").getByText("Prüfe die Verbindung").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "So wird gespielt" }).waitFor();
});

test("push messages are shown, one for each game, with a link to this origin", async () => {
  const context = await chromium.launchPersistentContext(scratchFolder(), {
    ...(await launchOptions()),
    permissions: ["notifications"],
  });
  onTestFinished(() => context.close());
  const page = await context.newPage();
  await page.goto(service.url);
  await controlled(page);
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations: [first] }) => first && resolve(first)),
  );
  await devtools.send("ServiceWorker.enable");
  const { registrationId } = await registered;
  // Asking for the list while a notification is being shown can drop it, so the calls are recorded instead.
  const [worker] = context.serviceWorkers();
  await worker.evaluate(() => {
    const show = registration.showNotification.bind(registration);
    globalThis.shown = [];
    registration.showNotification = (title, options) =>
      show(title, options).then(() => shown.push({ title, ...options }));
  });

  const message = {
    type: "game.turn",
    title: "Your turn",
    body: "With Ada",
    gameId: "g1",
    timestamp: "2030-01-01T00:00:00Z",
  };
  const data = JSON.stringify({ ...message, url: "https://help.example/#/games/g1" });
  await devtools.send("ServiceWorker.deliverPushMessage", { origin: service.url, registrationId, data });
  await expect
    .poll(() => worker.evaluate("shown"))
    .toMatchObject([{ title: "Your turn", body: "With Ada", tag: "g1", data: `${service.url}/#/games/g1` }]);
});
