import { expect, test } from "vitest";
import { ok, signUp } from "../support/api.ts";
import { expectAccessible, useBrowser } from "../support/browser.ts";
import { codeIn, linksIn, oneClickIn, useMailServer } from "../support/mail-server.ts";
import { useService } from "../support/service.ts";
import { button, visitAs } from "./visit.ts";

const mail = useMailServer({ HELP_PUBLIC_URL: "", HELP_MAIL_DELAY: "0" });
const service = useService(mail.env);
const browser = useBrowser();

const PHONE = { viewport: { width: 360, height: 740 }, timezoneId: "Europe/Berlin" };

test("a player confirms an address, signs in by its link in a second browser, and unsubscribes", async () => {
  const north = await signUp(service.url, "North");
  const address = "north@example.org";
  const page = await visitAs(browser, north, "settings", PHONE);
  await page.getByLabel("Mail address").fill(address);
  await button(page, "Send a code").click();
  const confirmation = await mail.next(address);
  await page.getByLabel("Code from the mail").fill("AAAA-BBBB-CCCC");
  await button(page, "Confirm address").click();
  await page.getByText("This code is wrong or has expired").waitFor();
  await expectAccessible(page);

  // A mail program may open the link in a browser of its own.
  const second = await browser.newPage(linksIn(confirmation)[0], { ...PHONE, locale: "de-DE" });
  await second.getByText(codeIn(confirmation)).waitFor();
  await page.goto(linksIn(confirmation)[0]);
  await page.getByText("for North?").waitFor();
  expect((await ok(north.get("/v1/me"))).email).toBeUndefined();
  await button(page, "Confirm address").click();
  await page.getByText("Your address is confirmed").waitFor();

  await second.goto(`${service.url}/#/sign-in`);
  await second.getByLabel("Mailadresse").fill("North@example.org");
  await button(second, "Code per Mail schicken").click();
  await second.getByText("ist eine Mail unterwegs").waitFor();
  const [link] = linksIn(await mail.next(address));
  await second.goto(link);
  await second.getByText("Dieser Code meldet dich als North an.").waitFor();
  await expectAccessible(second);
  expect((await ok(north.get("/v1/me/tokens"))).items).toHaveLength(1);
  await button(second, "Anmelden").click();
  await second.waitForURL((url) => !url.hash.includes("sign-in"));
  await second.getByRole("link", { name: "Einstellungen", exact: true }).click();
  await second.getByText(`✓ ${address}`).waitFor();

  // A link that is used up says so, and signs nobody out.
  await page.goto(link);
  await page.getByRole("alert").getByText("not valid").waitFor();

  await ok(north.post("/v1/games", { seats: 3, bots: ["easy", "easy"] }));
  const turn = await mail.next(address);
  await page.goto(oneClickIn(turn));
  await page.getByText("Stop all mail about your games?").waitFor();
  expect((await ok(north.get("/v1/me/email"))).events).toHaveLength(5);
  await button(page, "Unsubscribe").click();
  await page.getByText("You get no more mail").waitFor();
  await page.getByRole("link", { name: "To the settings" }).click();
  await page.getByLabel("results").check();
  await button(page, "Save choices").click();
  await expect.poll(async () => (await ok(north.get("/v1/me/email"))).events).toEqual(["game.ended"]);
  await expectAccessible(page);
});

test("a player who confirms their older account's address is led back there, or moves it", async () => {
  const address = "twice@example.org";
  const older = await signUp(service.url, "South");
  await mail.confirm(older, address);
  const newer = await signUp(service.url, "South again");
  const page = await visitAs(browser, newer, "settings", PHONE);
  await page.getByLabel("Mail address").fill(address);
  await button(page, "Send a code").click();
  const confirmation = await mail.next(address);
  await page.getByLabel("Code from the mail").fill(codeIn(confirmation));
  await button(page, "Confirm address").click();
  await page.getByText(/belongs to another account, .?South.?\./).waitFor();
  await expectAccessible(page);
  await page.getByRole("button", { name: /Sign in as .?South/ }).click();
  await page.getByRole("link", { name: "Or enter its code" }).waitFor();
  expect((await mail.next(address)).text).toContain("signs you in as South.");
  expect((await ok(older.get("/v1/me"))).email).toBe(address);

  await page.goto(linksIn(confirmation)[0]);
  await page.getByText("Use the address that this mail came to").waitFor();
  await button(page, "Confirm address").click();
  await button(page, "Move the address here").click();
  await page.getByText("you lose that account").waitFor();
  await page.getByRole("dialog").getByRole("button", { name: "Move the address here" }).click();
  await page.getByText("Your address is confirmed").waitFor();
  expect((await ok(newer.get("/v1/me"))).email).toBe(address);
  expect((await mail.next(address)).subject).toBe("Your address was moved - HELP!");
});

test("a refusal says how long it lasts, whether the page gives up or waits", async () => {
  const { url } = await service.another({ HELP_RATE_LIMIT: "on", HELP_LIMITS: "codeMailsPerDay=1" });
  const page = await browser.newPage(`${url}/#/sign-in`, PHONE);
  await page.getByLabel("Mail address").fill("often@example.org");
  await button(page, "Mail me a code").click();
  await page.getByText("a mail is on its way").waitFor();
  await button(page, "Mail me a code").click();
  expect(await page.getByRole("alert").innerText()).toBe("That was too often. It will work again in 5 minutes.");
  await page.getByText("Use the code in the newest one.").waitFor();

  await page.route("**/v1/sign-in-mails", (route) => route.fulfill({ status: 429, headers: { "retry-after": "40" } }));
  await button(page, "Mail me a code").click();
  await page.getByText("It will work again in 40 seconds.").waitFor();
});

test("quiet hours take the device's time zone, a webhook its language, and mail is not offered while it is off", async () => {
  const { url } = await service.another({ HELP_MAIL_FROM: "" });
  const east = await signUp(url, "East");
  const page = await visitAs(browser, east, "settings", { ...PHONE, locale: "de-DE" });
  await page.getByLabel("Von", { exact: true }).fill("08:00");
  await button(page, "Ruhezeit festlegen").click();
  await page.getByText("nicht gleich sein").waitFor();
  await page.getByLabel("Von", { exact: true }).fill("23:30");
  await button(page, "Ruhezeit festlegen").click();
  await page.getByText("✓ Ruhe von 23:30 bis 08:00 (Europe/Berlin).").waitFor();
  await button(page, "Keine Ruhezeit").click();
  await expect.poll(async () => (await ok(east.get("/v1/me"))).quietHours).toBeNull();

  await button(page, "Neuer Webhook").click();
  await page.getByLabel("Webhook-URL").fill("https://discord.example/api/webhooks/1/x");
  await button(page, "Erstellen").click();
  await page.getByText("Discord · Deutsch").waitFor();
  expect(await page.getByLabel("Mailadresse").count()).toBe(0);
});

test("a turn mail leads a new device through signing in to the seat, where a mistyped address is dropped", async () => {
  const address = "west@example.org";
  const west = await signUp(service.url, "West");
  await mail.confirm(west, address);
  const choices = { events: ["game.turn"], language: "de" };
  await ok(west.patch("/v1/me/email", choices));
  const game = await ok(
    west.post("/v1/games", { seats: 3, bots: ["easy", "easy"], seed: "west", visibility: "private" }),
  );
  const [turnLink] = linksIn(await mail.next(address));
  await ok(west.patch("/v1/me/email", { events: [] }));
  const open = await ok(
    west.post("/v1/games", { seats: 3, bots: ["easy", "easy"], seed: "west", visibility: "unlisted" }),
  );

  const page = await browser.newPage(`${service.url}/#/games/${open.id}`, PHONE);
  const offer = page.getByRole("link", { name: "Sign in", exact: true });
  for (const link of [`games/${open.id}`, "stats", "clubs", "new", "bots"]) {
    await page.goto(`${service.url}/#/${link}`);
    await expect.poll(() => offer.getAttribute("href")).toBe(`#/sign-in?next=${encodeURIComponent(`#/${link}`)}`);
  }
  await page.goto(turnLink);
  await page.getByText("You are not signed in here.").waitFor();
  await offer.click();
  await page.getByLabel("Mail address").fill(address);
  await button(page, "Mail me a code").click();
  const [signInLink] = linksIn(await mail.next(address));
  await page.goto("about:blank");
  await page.goto(signInLink);
  await button(page, "Sign in").click();
  await page.waitForURL(`**/#/games/${game.id}`);
  await button(page, "Resign").waitFor();

  const sayZoneIs = (timeZone) =>
    page.evaluate(`{
      const options = { ...Intl.DateTimeFormat().resolvedOptions(), timeZone: "${timeZone}" };
      Intl.DateTimeFormat.prototype.resolvedOptions = () => options;
    }`);
  await sayZoneIs("Etc/Unknown");
  await page.getByRole("link", { name: "Settings", exact: true }).click();
  await page.getByText("hides its time zone").waitFor();
  await button(page, "Set quiet hours").click();
  await expect.poll(async () => (await ok(west.get("/v1/me"))).quietHours?.timeZone).toBe("UTC");

  mail.refusals.set("wets@example.org", "550 5.1.1 No such user");
  await button(page, "Change address").click();
  await page.getByLabel("Mail address").fill("wets@example.org");
  await button(page, "Send a code").click();
  await expect.poll(async () => (await ok(west.get("/v1/me/email"))).undelivered).toBe(true);
  await page.reload();
  await page.getByText("could not be delivered").waitFor();
  await button(page, "Cancel the change").click();
  await button(page, "Change address").click();
  expect(await ok(west.get("/v1/me/email"))).toMatchObject({ address, unconfirmed: null });

  // A browser may know a zone that is newer than the site's list.
  await sayZoneIs("Mars/Olympus");
  await page.getByLabel("Mail address").fill("new@example.org");
  await button(page, "Send a code").click();
  await page.getByLabel("Code from the mail").fill(codeIn(await mail.next("new@example.org")));
  await button(page, "Confirm address").click();
  await page.getByText("✓ new@example.org").waitFor();
  expect(await ok(west.get("/v1/me/email"))).toMatchObject({ events: [], language: "de" });
});
