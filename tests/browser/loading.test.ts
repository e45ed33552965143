// A load is waiting, failed or there, and follows what happens elsewhere.
import { expect, test } from "vitest";
import { ok, signUp, table } from "../support/api.ts";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import { useService } from "../support/service.ts";
import { setHidden, WITH_CLOCK } from "./at-the-table.ts";
import { button, visitAs } from "./visit.ts";

const browser = useBrowser();
const service = useService({ ...WITH_OPERATOR, HELP_RATE_LIMIT: "off" });

async function playerWithClub(name) {
  const player = await signUp(service.url);
  return { ...player, club: await ok(player.post("/v1/clubs", { name })) };
}

test("a failure names what was not found, and offers to try again", async () => {
  const player = await playerWithClub("Tuesday");
  const page = await visitAs(browser, player, "clubs/nothing");
  await page.getByRole("alert").getByText("There is no such club").waitFor();
  await expectAccessible(page);

  await page.route("**/v1/clubs/*", (route) => route.fulfill({ status: 403 }), { times: 1 });
  await page.goto(`${service.url}/#/clubs/${player.club.id}`);
  await page.getByRole("alert").getByText("You are not allowed").waitFor();
  await button(page, "Try again").click();
  await page.getByRole("heading", { name: "Tuesday" }).waitFor();
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("what was loaded for one player is never shown to the next", async () => {
  const [first, { id, name, token }] = [await playerWithClub("Tuesday"), await playerWithClub("Friday")];
  const page = await visitAs(browser, first, "clubs");
  await page.getByText("Tuesday").waitFor();
  const held = new Promise((resolve) => page.route("**/v1/me/clubs*", resolve, { times: 1 }));
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${service.url}/icon.svg`);
  await otherTab.evaluate((session) => localStorage.setItem("help.session", JSON.stringify(session)), {
    id,
    name,
    token,
  });
  const route = await held;
  expect(await page.getByText("Tuesday").count()).toBe(0);
  await route.continue();
  await page.getByText("Friday").waitFor();
});

test("a screen catches up when it is looked at again", async () => {
  const player = await playerWithClub("Tuesday");
  const page = await visitAs(browser, player, "clubs");
  await page.getByText("Tuesday").waitFor();
  await setHidden(page, true);
  await ok(player.post("/v1/clubs", { name: "Friday" }));
  await setHidden(page, false);
  await expect.poll(() => page.getByText("Friday").count()).toBe(1);
});

test("within a minute an open page follows the end of a holiday, a ban and its lifting, and its lists", async () => {
  const player = await playerWithClub("Tuesday");
  await ok(player.patch("/v1/me", { autoplay: "all" }));
  const page = await visitAs(browser, player, "clubs", WITH_CLOCK);
  await page.getByText("You are away").waitFor();
  async function afterAMinute(change, text, count) {
    // An answer from before the change must not arrive after it.
    await settled(page);
    await ok(change());
    await page.clock.fastForward(60_000);
    await expect.poll(() => page.getByText(text).count()).toBe(count);
  }
  const setBanned = (banned) => operatorAt(service.url).patch(`/v1/operator/players/${player.id}`, { banned });
  await afterAMinute(() => player.patch("/v1/me", { autoplay: "off" }), "You are away", 0);
  await afterAMinute(() => player.post("/v1/clubs", { name: "Friday" }), "Friday", 1);
  await afterAMinute(() => setBanned(true), "Your account is banned", 1);
  await afterAMinute(() => setBanned(false), "Friday", 1);
});

test.each([
  ["", "**/v1/me/games*", "No game is under way"],
  ["settings", "**/v1/me/blocks*", "You have blocked nobody"],
  ["settings", "**/v1/me", "Your name"],
  ["stats", "**/v1/me/stats*", "Nothing to count yet"],
])("#/%s claims nothing while %s waits or has failed, and tries it again", async (link, request, claim) => {
  const page = await visitAs(browser, await signUp(service.url), "rules");
  await page.goto("about:blank");
  let refuse;
  const refusal = new Promise((resolve) => {
    refuse = resolve;
  });
  await page.route(request, (route) => refusal.then(() => route.fulfill({ status: 403 })));
  await Promise.all([page.waitForRequest(request), page.goto(`${service.url}/#/${link}`)]);
  await page.getByText("Loading…").first().waitFor();
  expect(await page.getByText(claim).count()).toBe(0);
  refuse();
  await button(page, "Try again").waitFor();
  expect(await page.getByText(claim).count()).toBe(0);
  await page.unrouteAll({ behavior: "ignoreErrors" });
  await button(page, "Try again").click();
  await page.getByText(claim).waitFor();
});

test("a replay opens when its game has ended, and is then not fetched again", async () => {
  const game = await table(service.url, { seed: "try" });
  const page = await visitAs(browser, game.host, `replay/${game.id}`);
  await page.locator(".panel a.primary").waitFor();
  const read = [];
  page.on("request", (request) => request.url().includes(game.path) && read.push(request.url()));
  await setHidden(page, true);
  for (const player of game.players) await ok(player.post(`${game.path}/resign`));
  // The last read of a replay begins only after it is drawn.
  await Promise.all([page.waitForResponse("**/orders?autoplay=true"), setHidden(page, false)]);
  await page.locator(".replay").waitFor();

  const readToOpen = [...read];
  await setHidden(page, true);
  await Promise.all([page.waitForResponse("**/v1/me"), setHidden(page, false)]);
  await settled(page);
  expect(read).toEqual(readToOpen);
});
