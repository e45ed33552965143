import { expect, test } from "vitest";
import { signUp } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";
import { operations } from "../support/contract.ts";
import { useService } from "../support/service.ts";
import { visitAs } from "./visit.ts";

const service = useService({ HELP_PUBLIC_URL: "https://example.org/help" });
const browser = useBrowser();

/** Runs in the page: what each way to the site's stored data gives. */
async function reachInPage() {
  const ways = {
    localStorage: () => localStorage.getItem("help.session"),
    indexedDB: () => indexedDB.open("any"),
    caches: () => caches.keys(),
    cookie: () => document.cookie,
  };
  const found = { origin: globalThis.origin };
  for (const [name, read] of Object.entries(ways)) {
    try {
      found[name] = await read();
    } catch (error) {
      found[name] = error.name;
    }
  }
  return found;
}

test("/docs shows every operation and tries one, out of reach of the page's token", async () => {
  const [player, reader] = await Promise.all([signUp(service.url, "North"), signUp(service.url, "East")]);
  const page = await visitAs(browser, player);
  // The site is under a path, and answers both with and without it.
  await page.goto(`${service.url}/help/`);
  expect((await page.evaluate(reachInPage)).localStorage).toContain(player.token);
  expect(await (await fetch(`${service.url}/sw.js`)).text()).not.toMatch(/swagger|reference/);

  await page.getByRole("link", { name: "API", exact: true }).click();
  await page.getByRole("heading", { name: "Signing in with OAuth" }).waitFor();
  const shown = () => page.locator(".opblock-summary-operation-id").allTextContents();
  await expect.poll(shown).toEqual(expect.arrayContaining(operations.map(({ operationId }) => operationId)));
  const denied = "SecurityError";
  expect(await page.evaluate(reachInPage)).toEqual({
    ...{ origin: "null", localStorage: denied, indexedDB: denied, caches: denied, cookie: denied },
  });

  const getMe = page.locator(".opblock", { has: page.getByText("getMe", { exact: true }) });
  const answer = getMe.locator(".live-responses-table");
  await getMe.locator(".opblock-summary-control").click();
  await getMe.getByRole("button", { name: "Execute" }).click();
  await expect.poll(() => answer.innerText()).toContain("unauthenticated");

  await page.getByRole("button", { name: "Authorize", exact: true }).click();
  const form = page.locator(".auth-container").first();
  await form.getByRole("textbox").fill(reader.token);
  await form.getByRole("button", { name: "Apply credentials" }).click();
  await form.getByRole("button", { name: "Close" }).click();
  await getMe.getByRole("button", { name: "Execute" }).click();
  await expect.poll(() => answer.innerText()).toContain(reader.id);
  expect(await getMe.locator(".request-url").innerText()).toContain(`${service.url}/help/v1/me`);
});
