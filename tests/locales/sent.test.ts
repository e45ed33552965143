// The language of what the service sends. Names in Arabic or Hebrew letters keep their places there.
import { expect, test } from "vitest";
import { mailService } from "../mail/support.ts";
import { ok, outcome, signUp } from "../support/api.ts";
import { codeIn, useMailServer } from "../support/mail-server.ts";
import { browserAt } from "../support/receiver.ts";

const mail = useMailServer();

test.each([
  ["en", "\u2068ערב משחקים\u2069: HELP! with \u2068سارة\u2069 and \u2068דוד\u2069."],
  ["de", "\u2068ערב משחקים\u2069: HELP! mit \u2068سارة\u2069 und \u2068דוד\u2069."],
])("a turn mail in %s isolates the title and each name", async (language, sentence) => {
  const service = await mailService(mail);
  const address = `turn-${language}@example.org`;
  const north = await service.playerWith(address, "North", { language });
  const { id } = await ok(north.post("/v1/games", { seats: 3, seed: "try", title: "ערב משחקים" }));
  for (const name of ["سارة", "דוד"]) await ok((await signUp(service.url, name)).post(`/v1/games/${id}/join`, {}));
  await service.settle();
  await service.after(600);
  const [{ text, html }] = mail.take(address);
  expect(text).toContain(sentence);
  expect(html).toContain(sentence);
});

test("a sign-in mail isolates the name", async () => {
  const service = await mailService(mail);
  await service.playerWith("sara@example.org", "سارة");
  const [{ text }] = await service.signInMails("sara@example.org");
  expect(text).toContain("This signs you in as \u2068سارة\u2069. It works once");
});

test("a player's language reaches their mails and push subscriptions, but no webhook", async () => {
  const service = await mailService(mail, { HELP_ALLOW_LOOPBACK: "on" });
  const north = await service.playerWith("chosen@example.org");
  const url = "http://127.0.0.1:1/never-called";
  await ok(north.post("/v1/me/push-subscriptions", browserAt(url).subscription));
  await ok(north.post("/v1/me/webhooks", { url }));
  const code = await mail.ask(north, "next@example.org", service.settle, { language: "en" });
  expect(await ok(north.get("/v1/me"))).not.toHaveProperty("language");
  expect(await outcome(north.patch("/v1/me", { language: "xx" }))).toBe("400 invalid-request");

  expect(await ok(north.patch("/v1/me", { language: "de" }))).toMatchObject({ language: "de" });
  expect(await service.signInMails("chosen@example.org")).toMatchObject([{ subject: expect.stringMatching(/Anmeld/) }]);
  expect((await ok(north.get("/v1/me/push-subscriptions"))).items).toMatchObject([{ language: "de" }]);
  expect((await ok(north.get("/v1/me/webhooks"))).items).toMatchObject([{ language: "en" }]);
  expect(await ok(north.post("/v1/me/email/confirmation", { code }))).toMatchObject({ language: "de" });
  expect((await ok(north.get("/v1/me/data"))).profile.language).toBe("de");
});

test("a Polish mail has the plural form that its number needs, and a code line for people and one for programs", async () => {
  const service = await mailService(mail);
  const north = await signUp(service.url);
  await ok(north.send("PUT", "/v1/me/email", { body: { address: "polish@example.org", language: "pl" } }));
  await service.settle();
  const [{ text, html }] = mail.take("polish@example.org");
  expect(text).toContain("Jest ważny przez 24 godziny.");
  const line = `Kod: ${codeIn({ text })}`;
  expect(html).toContain(line);
  await ok(north.post("/v1/me/email/confirmation", { code: line }));
});

test.each([
  ["es", "Código: ", "Confirmar: http"],
  ["fr", "Code\u00a0: ", "Confirmer\u00a0: http"],
])(
  "a mail in %s has its own punctuation, and a code that can be pasted with its line",
  async (language, label, link) => {
    const service = await mailService(mail);
    const north = await signUp(service.url);
    const address = `code-${language}@example.org`;
    await ok(north.send("PUT", "/v1/me/email", { body: { address, language } }));
    await service.settle();
    const [{ text, html }] = mail.take(address);
    expect(text).toContain(link);
    const line = label + codeIn({ text });
    expect(html).toContain(line);
    await ok(north.post("/v1/me/email/confirmation", { code: line }));
  },
);
