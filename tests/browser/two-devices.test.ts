// Each of a player's devices shows what is true, and changes only what was touched there.
import { expect, test } from "vitest";
import { ok, signUp, table } from "../support/api.ts";
import { useBrowser } from "../support/browser.ts";
import { useMailServer } from "../support/mail-server.ts";
import { useService } from "../support/service.ts";
import { setHidden } from "./at-the-table.ts";
import { button, visitAs } from "./visit.ts";

const mail = useMailServer({ HELP_RATE_LIMIT: "off" });
const service = useService(mail.env);
const browser = useBrowser();

async function lookAgain(page) {
  await setHidden(page, true);
  await setHidden(page, false);
}

test("an old page undoes no unsubscription, and shows it", async () => {
  const phone = await signUp(service.url);
  await mail.confirm(phone, "north@example.org");
  const laptop = await visitAs(browser, phone, "settings");
  const choices = laptop.getByRole("group", { name: "Mail me" }).getByRole("checkbox");
  const ticks = () => choices.evaluateAll((boxes) => boxes.map(({ checked }) => checked));
  await expect.poll(ticks).toEqual([true, true, true, true, true]);

  // A tick that is taken back is no change.
  await choices.first().uncheck();
  await choices.first().check();
  await choices.last().uncheck();
  await ok(phone.patch("/v1/me/email", { events: [], language: "de" }));
  await button(laptop, "Save choices").click();
  await expect.poll(ticks).toEqual([false, false, false, false, false]);
  expect(await ok(phone.get("/v1/me/email"))).toMatchObject({ events: [], language: "de" });

  await ok(phone.patch("/v1/me/email", { events: ["game.turn"] }));
  await lookAgain(laptop);
  await expect.poll(ticks).toEqual([true, false, false, false, false]);
});

test("the profile and the quiet hours change only in the field that was touched", async () => {
  const phone = await signUp(service.url, "North");
  const setHours = (from, to) => ok(phone.patch("/v1/me", { quietHours: { from, to, timeZone: "UTC" } }));
  await setHours("22:00", "08:00");
  const laptop = await visitAs(browser, phone, "settings", { timezoneId: "UTC" });

  await laptop.getByLabel("Your name").fill("East");
  await ok(phone.patch("/v1/me", { autoplay: "forced" }));
  await button(laptop, "Save").click();
  await laptop.getByText("✓ Saved").waitFor();
  expect(await laptop.getByLabel("Forced moves").isChecked()).toBe(true);

  await laptop.getByLabel("From", { exact: true }).fill("23:00");
  await setHours("22:00", "06:00");
  await button(laptop, "Set quiet hours").click();
  await laptop.getByText("from 11:00 PM to 6:00 AM").waitFor();
  expect(await ok(phone.get("/v1/me"))).toMatchObject({
    name: "East",
    autoplay: "forced",
    quietHours: { from: "23:00", to: "06:00" },
  });
});

test("the list of devices gets the one that was added, and the other lists follow too", async () => {
  const [phone, other] = [await signUp(service.url), await signUp(service.url, "East")];
  const laptop = await visitAs(browser, phone, "settings");
  await laptop.getByText("You have blocked nobody").waitFor();
  await button(laptop, "Add a device").click();
  await ok(service.anyone.post("/v1/sign-ins", { code: await laptop.getByLabel("Device code").inputValue() }));
  await button(laptop, "Done").click();
  await expect.poll(() => laptop.getByRole("button", { name: /^Revoke/ }).count()).toBe(1);

  await ok(phone.post("/v1/me/webhooks", { url: "https://hooks.example/north" }));
  await ok(phone.send("PUT", `/v1/me/blocks/${other.id}`));
  await lookAgain(laptop);
  await laptop.getByText("https://hooks.example/north").waitFor();
  await button(laptop, "Unblock: East").waitFor();
});

test("declining on an old page does not resign the game that was accepted elsewhere", async () => {
  const [host, phone] = (await table(service.url)).players;
  await service.idle();
  const { id } = await ok(host.post("/v1/games", { seats: 3, bots: ["easy"], guests: [phone.id] }));
  const laptop = await visitAs(browser, phone);
  await button(laptop, "Decline").waitFor();
  // The page stops following its games.
  await setHidden(laptop, true);
  await ok(phone.post(`/v1/games/${id}/join`));
  await Promise.all([laptop.waitForResponse(`**/v1/games/${id}**`), button(laptop, "Decline").click()]);
  await laptop.locator(".home-answer [aria-disabled]").first().waitFor({ state: "detached" });
  const { status, seats } = await ok(phone.get(`/v1/games/${id}`));
  expect([status, seats.filter(({ resigned }) => resigned)]).toEqual(["playing", []]);
});
