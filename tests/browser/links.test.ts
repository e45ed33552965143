import { expect, test } from "vitest";
import { readRoute } from "../../web/base/read-route.ts";
import { wayBackFrom } from "../../web/stray-links.ts";
import { ok, signUp, table } from "../support/api.ts";
import { expectAccessible, settled, useBrowser } from "../support/browser.ts";
import { useService } from "../support/service.ts";
import { visitAs } from "./visit.ts";

const service = useService({ HELP_RATE_LIMIT: "off" });
const browser = useBrowser();

const ENDINGS = [".", ",", ")", ").", "!", "?", ">", "%3E", "%22", "'", "*", "_", "…", "%E2%80%8B", "%20", "/", "%"];
const MANGLINGS = [
  ...ENDINGS.map((ending) => (link) => link + ending),
  (link) => `${link}?utm_source=chat`,
  (link) => `${link}&fbclid=1`,
  (link) => `${link}%20come%20and%20play`,
  (link) => link.replace("?", "?from=mail&amp;"),
  (link) => link.replace("?", "%3F").replace("=", "%3D"),
  (link) => link.replace("=", "%3D"),
  (link) => link.replace("#/", "#!/"),
  (link) => link.replace("abc", "a%C2%ADbc"),
  (link) => `#/${encodeURIComponent(encodeURIComponent(link))}`,
];

test("a mangled link reads like the clean one", () => {
  for (const mangle of MANGLINGS) {
    const link = mangle("#/games/abc?invite=xyz");
    const { page, id, query } = readRoute(link);
    expect([page, id, query.get("invite")], link).toEqual(["games", "abc", "xyz"]);
    expect(readRoute(mangle("#/games/abc")).id, link).toBe("abc");
  }
  expect(readRoute("#/replay/abc?move=12.").query.get("move")).toBe("12");
  expect(readRoute("#/sign-in?next=%23%2Fa%3Fb%3D1.").query.get("next")).toBe("#/a?b=1.");
});

test("only a path that was a link of the page's is sent back to it", () => {
  for (const path of ["/", "/docs", "/v1/games/abc", "/sw.js", "/assets/games.js", "/.well-known/a"]) {
    expect(wayBackFrom(path, ""), path).toBeUndefined();
  }
  for (const path of ["/games/abc", "//games/abc", "/%23/games/abc", "/).", "//"]) {
    const target = new URL(wayBackFrom(path, ""), `https://help.example/under${path}`);
    expect(target.origin + target.pathname, path).toBe("https://help.example/under/");
  }
});

test("an invite opens however a chat program left it, with the seat in reach on a small phone", async () => {
  const { id, invite } = await table(service.url, { seats: 5, visibility: "private" }, 4);
  const page = await browser.newPage(service.url, { viewport: { width: 360, height: 560 } });
  for (const link of [
    `#/games/${id}?invite=${invite}.`,
    `%23/games/${id}?invite=${invite})`,
    `games/${id}?invite=${invite}`,
  ]) {
    await page.goto("about:blank");
    await page.goto(`${service.url}/${link}`);
    await page.getByRole("heading", { name: "North invites you" }).waitFor();
  }
  const seat = page.getByRole("button", { name: "Take a seat" });
  const { y, height } = await seat.boundingBox();
  expect(y + height).toBeLessThan(560);
  await expectAccessible(page);
  await page.getByLabel("Your name").fill("Centre");
  await seat.click();
  await page.getByRole("region", { name: "The table" }).waitFor();
  expect(await (await fetch(service.url)).text()).toMatch(/property="og:title".*property="og:description"/s);
});

test("German in large type stays on a phone's screen, and so do its errors", async () => {
  const player = await signUp(service.url, "North");
  const { id } = await ok(player.post("/v1/games", { seats: 3, bots: ["easy"] }));
  const page = await visitAs(browser, player, "", { locale: "de-DE", viewport: { width: 360, height: 640 } });
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const [link, landmark] of [
    ["", "2 von 3 da"],
    ["new", "Plätze"],
    [`games/${id}`, "Einladungslink"],
    ["stats", "Noch nichts"],
    ["replay", "Datei öffnen"],
    ["settings", "Dieser Browser$"],
  ]) {
    await page.goto(`${service.url}/#/${link}`);
    await page.getByText(new RegExp(landmark)).first().waitFor();
    await settled(page);
    const sticksOut = await page.evaluate(() =>
      [...document.querySelectorAll("body *")]
        .filter((element) => element.getBoundingClientRect().right > 361)
        .map((element) => element.outerHTML.slice(0, 80)),
    );
    expect(sticksOut, link).toEqual([]);
    expect(await page.evaluate("document.documentElement.scrollWidth"), link).toBeLessThanOrEqual(360);
  }

  await page.getByLabel("Dein Name").fill("\u200b");
  await page.getByRole("button", { name: "Speichern", exact: true }).first().click();
  expect(await page.getByRole("alert").innerText()).toMatch(/^Ein Name braucht etwas Sichtbares/);
});
