// What makes the page feel like a table: motion, sound, faces, the call for help and the finish.
import { expect, test } from "vitest";
import { allItems, ok, playMoves, table } from "../support/api.ts";
import { answered, expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { button, playUntil, sitDown, skipUntil, WITH_CLOCK } from "./at-the-table.ts";

const browser = useBrowser();
const service = useService();

/** Counts the cards that fly and the notes that sound. */
const observe = (page) =>
  page.evaluate(() => {
    globalThis.counts = { flights: 0, notes: 0 };
    for (const [what, owner, method] of [
      ["flights", Element.prototype, "animate"],
      ["notes", OscillatorNode.prototype, "start"],
    ]) {
      const original = owner[method];
      owner[method] = function (...values) {
        counts[what]++;
        return original.apply(this, values);
      };
    }
  });

async function playNine(page) {
  await button(page, /^9/).click();
  await button(page, "Play 9").click();
  await page.getByRole("log").getByText("You play 9.").waitFor();
}

test("cards fly and sound, and a tap on the hand cuts the bots' moves short", async () => {
  const game = await table(service.url, { seed: "try", bots: ["normal", "normal"] });
  const page = await sitDown(browser, game.host, game.id, { reducedMotion: "no-preference", ...WITH_CLOCK });
  await page.locator(".hand .lit").first().waitFor();
  expect(await page.locator(".clock").count()).toBe(0);
  await settled(page);
  await observe(page);
  // With the page's clock stopped, the playback never ends by itself.
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, /^9/).click();
  await button(page, "Play 9").click();
  // Time that passed before the bots have moved would leave nothing to skip.
  await expect.poll(() => ok(game.host.get(game.path))).toSatisfy(({ moves, turn }) => moves > 0 && turn.seat === 0);
  await answered(page);
  await expect.poll(() => page.clock.runFor(20).then(() => button(page, "Skip to my turn").count())).toBe(1);
  await page.clock.runFor(50);
  expect(await page.evaluate("Math.min(counts.flights, counts.notes)")).toBeGreaterThan(0);

  await button(page.locator(".hand"), /^Zap/).click();
  const { row } = await ok(game.host.get(game.path));
  expect([await page.locator(".row li > .card").count(), await page.locator(".skip").count()]).toEqual([row.length, 0]);
});

test("with reduced motion nothing flies, the sound has a switch, and a reaction shows at its seat", async () => {
  const game = await table(service.url, { seed: "try" });
  const page = await sitDown(browser, game.host, game.id);
  await page.getByRole("switch", { name: "Sound" }).click();
  await observe(page);
  await playNine(page);
  expect(await page.evaluate("[counts, document.getAnimations().length]")).toEqual([{ flights: 0, notes: 0 }, 0]);

  await button(page, "Thanks").click();
  expect(await page.locator(".dock .remark").innerText()).toBe("🙏");
  expect(await allItems(game.players[1], `${game.path}/chat`)).toMatchObject([{ name: "North", text: "🙏" }]);
  const colours = await page
    .locator(".seat .avatar circle")
    .evaluateAll((all) => all.map((one) => one.getAttribute("fill")));
  expect(new Set(colours).size).toBe(3);
});

test("the call for help shows who calls, who must answer, and what came of it", async () => {
  const game = await table(service.url, { seed: "table 87" });
  // East is stuck. North has said No!, so the call goes on to South.
  await playUntil(game, ({ turn }) => turn.step === "give");
  const page = await sitDown(browser, game.players[1], game.id);
  await skipUntil(page, ".confirm");
  expect(await page.locator(".stage").innerText()).toMatch(/HELP!\s+South must answer/);
  expect(await page.locator(".seat:has(.shout) .seat-name").innerText()).toBe("East");
  expect(await page.locator(".seat:has(.helps-you) .seat-name").innerText()).toBe("South");
  await expectAccessible(page);

  await playMoves(game, 1);
  await skipUntil(page, ".hand .lit");
  expect(await page.locator(".stage").innerText()).toMatch(/Rescued!\s+South helps you/);
  expect(await button(page, /received/).getAttribute("class")).not.toContain("dim");
  await expectAccessible(page);
});

test("somebody who was away finds the finish: the winners, the open hands, the rounds and a rematch", async () => {
  const game = await table(service.url, { seed: "table 87", rules: { pointsToWin: 2 } });
  const { winners, round } = (await playMoves(game)).at(-1);
  const [winner] = winners;
  await service.idle();
  const page = await sitDown(browser, game.players[winner], game.id, { colorScheme: "dark" });
  await page.getByRole("link", { name: "Games" }).click();
  await page.locator(`a[href$="${game.id}"]`).click();
  expect(await page.locator(".result h2").innerText()).toMatch(/^You .*win!$/);
  await expect.poll(() => page.locator(".rounds li").count()).toBe(round);
  await expect.poll(() => page.locator(".far-seats [role=img].card").count()).toBe(8);
  expect(await page.getByRole("link", { name: "Review" }).getAttribute("href")).toContain(`review=${winner}`);
  await expectAccessible(page);
  await button(page, "Rematch").click();
  await expect.poll(() => page.url()).not.toContain(game.id);
  const others = game.players.filter((_, seat) => seat !== winner).map(({ name }) => `Waiting for ${name}`);
  await expect
    .poll(() => page.locator(".waiting-vacant").allInnerTexts())
    .toEqual(others.map((line) => expect.stringContaining(line)));
});
