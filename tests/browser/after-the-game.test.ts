import { beforeAll, expect, test } from "vitest";
import { ok, playMoves, table } from "../support/api.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, chooseFile, download, visitAs } from "./visit.ts";

const service = useService({ HELP_RATE_LIMIT: "off" });
const browser = useBrowser();

const PHONE = { viewport: { width: 360, height: 640 } };
const CALLED_OFF = 14;

/** A finished private game, in which East has taken a name that looks like North. */
let game;

beforeAll(async () => {
  // A seed would make it a practice game, and a random deal can end it before the steps that the tests link to.
  do game = await table(service.url, { visibility: "private", rules: { pointsToWin: 1 } });
  while ((await playMoves(game)).length < 4);
  await ok(game.players[1].patch("/v1/me", { name: "N0rth" }));
  for (let count = 0; count < CALLED_OFF; count++) {
    const { id } = await ok(game.host.post("/v1/games", { seats: 3 }));
    await ok(game.host.post(`/v1/games/${id}/resign`));
  }
  await service.idle();
});

test("the list names each score, marks a private game, and is found again as it was left", async () => {
  const page = await visitAs(browser, game.host, "", PHONE);
  expect(await page.getByRole("link", { name: /Won|Lost/ }).innerText()).toMatch(
    /#1 North:\s\d · #2 N0rth:\s\d · South:\s\d.*· private/s,
  );
  await expectAccessible(page);
  await button(page, "Show more").click();
  const last = page.getByRole("link", { name: /Abandoned/ }).nth(CALLED_OFF - 1);
  await last.scrollIntoViewIfNeeded();
  const { y } = await last.boundingBox();
  await last.click();
  await page.getByRole("heading", { name: /called off/ }).waitFor();
  await page.goBack();
  await expect.poll(async () => (await last.boundingBox()).y).toBe(y);

  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("link", { name: "Games", exact: true }).click();
  await last.waitFor();
  expect(await page.evaluate("scrollY")).toBe(0);
});

test("a private game's link holds the invite only by choice, and a newcomer plays on from it", async () => {
  const page = await visitAs(browser, game.host, `replay/${game.id}?move=3&invite=${game.invite}`);
  const field = page.getByLabel("Link to this step");
  await page.getByText("opens only for its players").waitFor();
  expect(await field.inputValue()).toBe(`${service.url}/#/replay/${game.id}?move=3`);
  await expect.poll(() => page.url()).not.toContain(game.invite);
  await page.getByLabel("Let anyone with the link see the game").check();
  await page.getByText("this link holds its invite").waitFor();
  await expectAccessible(page);

  const guest = await browser.newPage(await field.inputValue());
  await guest.getByRole("link", { name: /pick a name/ }).click();
  await guest.getByLabel("Your name").fill("Centre");
  await expectAccessible(guest);
  await button(guest, "Continue").click();
  expect(await guest.getByRole("slider").inputValue()).toBe("3");
  await button(guest, "Play on from here").click();
  await guest.waitForURL(/#\/games\//);
});

test("without an account, each game of the file of all games can be picked and played on", async () => {
  const owner = await visitAs(browser, game.host, "stats");
  const all = await download(owner, "Download all my games");

  const page = await browser.newPage(service.url, PHONE);
  await page.getByRole("link", { name: "Open a saved game" }).click();
  await chooseFile(page, all.slice(0, -100));
  await page.getByRole("heading", { name: `${CALLED_OFF} of ${CALLED_OFF + 1} games verified` }).waitFor();
  await expectAccessible(page);
  await page.getByRole("link", { name: /unreadable/ }).click();
  await page.getByRole("alert").getByText("breaks off before its end").waitFor();

  await page.getByRole("link", { name: /South.*verified/ }).click();
  expect(await page.getByText("Names are not part of the proof").boundingBox()).toMatchObject({
    y: expect.toSatisfy((y) => y < 200),
  });
  await page.getByRole("slider").fill("2");
  await page.getByRole("link", { name: /pick a name/ }).click();
  await page.getByLabel("Your name").fill("Centre");
  await button(page, "Continue").click();
  expect(await page.getByRole("slider").inputValue()).toBe("2");
  await button(page, "Play on from here").click();
  await page.waitForURL(/#\/games\//);
});
