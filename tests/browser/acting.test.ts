// An action is sent while the player waits for it, and never behind their back.
import { expect, test } from "vitest";
import { ok, playMoves, signUp, table } from "../support/api.ts";
import { answered, expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, setHidden, sitDown, WITH_CLOCK } from "./at-the-table.ts";
import { visitAs } from "./visit.ts";

const browser = useBrowser();
const service = useService({ HELP_RATE_LIMIT: "off" });

const hasResigned = async (game) => (await ok(game.host.get(game.path))).seats[0].resigned;

/** The host has confirmed Resign, which gets no answer. The page's timers are in the test's hand. */
async function resignInVain(withRequest = (route) => route.abort()) {
  const game = await table(service.url, { seed: "try" });
  const page = await sitDown(browser, game.host, game.id, WITH_CLOCK);
  await page.route("**/resign", withRequest);
  await button(page, "Resign").click();
  await Promise.all([page.waitForRequest("**/resign"), button(page.getByRole("dialog"), "Resign").click()]);
  return { game, page };
}

/** Gives the network back, and lets every pause run out. Returns the commands that the page then sends. */
async function sentLater(page) {
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request));
  await page.unrouteAll({ behavior: "ignoreErrors" });
  // The pause before the next try begins only when the last one has failed.
  await answered(page);
  await page.clock.runFor(10_000);
  await settled(page);
  // A try may still have met the route.
  return sent.filter((request) => request.failure()?.errorText !== "net::ERR_FAILED").map((request) => request.url());
}

test("an action says that it waits, and goes through when the network is back", async () => {
  const { game, page } = await resignInVain();
  await page.getByRole("dialog").getByText("Waiting for the server").waitFor();
  await expectAccessible(page);
  expect(await sentLater(page)).toEqual([`${service.url}${game.path}/resign`]);
  await expect.poll(() => hasResigned(game)).toBe(true);
});

test.each([
  ["Back", (page) => button(page, "Back").click()],
  ["Escape", (page) => page.keyboard.press("Escape")],
])("%s calls it off", async (_, goBack) => {
  const { game, page } = await resignInVain();
  await page.getByText("Waiting for the server").waitFor();
  await goBack(page);
  await page.getByText("No connection").waitFor({ state: "detached" });
  expect([await sentLater(page), await hasResigned(game)]).toEqual([[], false]);
  expect(await page.getByText("did not go through").count()).toBe(0);
});

test.each([
  ["New token", "What it is for", "Create"],
  ["New webhook", "Webhook URL", "Create"],
  ["Sign out all others", undefined, "Sign out all others"],
])("Back calls off the dialog %s", async (opener, field, submit) => {
  const page = await visitAs(browser, await signUp(service.url), "settings", WITH_CLOCK);
  await button(page, opener).click();
  if (field) await page.getByLabel(field).fill("https://hooks.example/north");
  const held = new Promise((resolve) =>
    page.route("**/v1/me/**", (route) => (route.request().method() === "GET" ? route.continue() : resolve(route))),
  );
  await button(page.getByRole("dialog"), submit).click();
  const request = (await held).request();
  await Promise.all([page.waitForEvent("requestfailed", (failed) => failed === request), button(page, "Back").click()]);
  expect([await sentLater(page), await page.getByText("did not go through").count()]).toEqual([[], 0]);
});

test("going back also ends a request that hangs", async () => {
  const { page } = await resignInVain(() => {});
  const [request] = await Promise.all([page.waitForEvent("requestfailed"), button(page, "Back").click()]);
  expect([request.url(), await sentLater(page)]).toEqual([expect.stringMatching(/resign$/), []]);
});

test("it is not sent after the player has put the page away, and they find its failure", async () => {
  const { game, page } = await resignInVain();
  await setHidden(page, true);
  await page.getByRole("dialog").getByRole("alert").waitFor();
  await setHidden(page, false);
  expect([await sentLater(page), await hasResigned(game)]).toEqual([[], false]);
  expect(await page.getByRole("alert").innerText()).toContain("That did not work");
});

test("it is not sent after the player has left the screen, which the next one says until they have seen it", async () => {
  const { game, page } = await resignInVain();
  await page.goto(`${service.url}/#/rules`);
  await page.getByText("did not go through").waitFor();
  expect([await sentLater(page), await hasResigned(game)]).toEqual([[], false]);
  await expectAccessible(page);
  await button(page, "OK").click();
  await page.getByText("did not go through").waitFor({ state: "detached" });
});

test("a failure stays in view when the game goes on and takes its button away", async () => {
  const game = await table(service.url, { seed: "try" });
  const page = await sitDown(browser, game.players[1], game.id);
  await page.route("**/nudge*", (route) => route.fulfill({ status: 403 }));
  await button(page, /^Nudge/).click();
  await page.getByRole("alert").waitFor();
  await playMoves(game, 1);
  await page.getByText("did not go through").waitFor();
  expect(await page.getByRole("alert").innerText()).toBe("You are not allowed to do that.");
});

test("a switch shows that it waits, and the second tap counts", async () => {
  const game = await table(service.url, { seed: "try" });
  const page = await sitDown(browser, game.host, game.id, WITH_CLOCK);
  const orders = page.getByRole("switch", { name: "Standing orders" });
  const state = () => Promise.all(["aria-checked", "aria-busy"].map((name) => orders.getAttribute(name)));
  await page.route("**/orders", (route) => route.abort());
  await orders.click();
  await page.getByText("Waiting for the server").waitFor();
  expect(await state()).toEqual(["true", "true"]);
  await orders.click();
  expect(await state()).toEqual(["false", "true"]);

  expect(await sentLater(page)).toHaveLength(1);
  await expect.poll(state).toEqual(["false", "false"]);
  await service.idle();
  expect(await ok(game.host.get(`${game.path}/orders`))).toMatchObject({ routine: false, played: [] });
});

test("a dialog keeps the subject with which it opened", async () => {
  const [host, guest] = [await signUp(service.url, "North"), await signUp(service.url, "East")];
  const { id } = await ok(host.post("/v1/games", { seats: 4 }));
  await ok(guest.post(`/v1/games/${id}/join`));
  const page = await visitAs(browser, host, `games/${id}`);
  await button(page, "Remove: East").click();
  await ok(guest.patch("/v1/me", { name: "West" }));
  await ok((await signUp(service.url, "South")).post(`/v1/games/${id}/join`));
  await page.getByText(/West/).waitFor();
  expect(await page.getByRole("dialog").getByRole("heading").innerText()).toBe("Free the seat of East?");
});
