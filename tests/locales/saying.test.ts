import { expect, test } from "vitest";
import { catalogueOf, listIn } from "../../locales/catalogue.ts";
import { isolated } from "../../locales/isolate.ts";
import { firstSpoken, localeOf } from "../../locales/languages.ts";

const { say } = catalogueOf("en", "gives = { $from } gives { $card } to { $to }.\ncount = { $games } games");

test("right-to-left names are isolated, and other text gets no invisible marks", () => {
  expect(say("gives", { from: "سارة", card: "7", to: "דוד" })).toBe("\u2068سارة\u2069 gives 7 to \u2068דוד\u2069.");
  expect(say("gives", { from: "Zoë 🎉", card: 7, to: "李" })).toBe("Zoë 🎉 gives 7 to 李.");
});

test("each name of a list is isolated by itself", () => {
  const to = listIn("en", ["سارة", "דוד"]);
  expect(say("gives", { from: "Ada", card: "7", to })).toBe("Ada gives 7 to \u2068سارة\u2069 and \u2068דוד\u2069.");
});

test("a name cannot break out of its isolation", () => {
  expect(isolated("Ada\u202e")).toBe("Ada");
  expect(isolated("\u2069דוד\u2067")).toBe("\u2068דוד\u2069");
  expect(isolated("\u2068a\u2069דוד")).toBe("\u2068aדוד\u2069");
});

test("numbers and plurals follow the language", () => {
  expect(say("count", { games: 1200 })).toBe("1,200 games");
  const polish = catalogueOf("pl", "points = { $n ->\n [one] punkt\n [few] punkty\n *[many] punktów\n}");
  expect([1, 3, 5, 22].map((n) => polish.say("points", { n }))).toEqual(["punkt", "punkty", "punktów", "punkty"]);
});

test.each([
  [["fi-FI", "de-AT", "en"], "de", "de-AT"],
  [["de", "en-GB", "de-CH"], "de", "de-CH"],
  [["es-MX", "en"], "es", "es-MX"],
  [["es-419"], "es", "es-419"],
  [["DE-at"], "de", "DE-at"],
  [["en-US@posix"], "en", "en-US"],
  [["de-Latn", "dean"], "de", "de"],
  [["", "fi"], "en", "en"],
])("a browser that wishes %j gets %s, with the formats of %s", (wishes, language, locale) => {
  expect([firstSpoken(wishes), localeOf(language, wishes)]).toEqual([language, locale]);
});
