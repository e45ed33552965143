import { expect, test } from "vitest";
import { apiAt, ok, outcome, signUp } from "../support/api.ts";
import { useService } from "../support/service.ts";

const service = useService();

test("a new player's token says who they are", async () => {
  const player = await signUp(service.url, "Zoë 花子");
  expect(await ok(player.get("/v1/me"))).toMatchObject({
    id: player.id,
    name: "Zoë 花子",
    bot: false,
    autoplay: "off",
  });
});

test.each([
  ["40 code points", "😀".repeat(40), "201"],
  ["41 code points", "a".repeat(41), "400 invalid-request"],
  ["nothing", "", "400 invalid-request"],
  ["spaces", " \u00a0\u3000", "400 invalid-request"],
  ["invisible characters", "\u200b\u3164", "400 invalid-request"],
  ["a line break", "a\r\nb", "400 invalid-request"],
  ["half a surrogate pair", "a\ud83d", "400 invalid-request"],
  ["markup", "<b>@everyone</b>", "201"],
])("a name of %s", async (_, name, expected) => {
  expect(await outcome(service.anyone.post("/v1/players", { name }))).toBe(expected);
});

test("a recovery code signs in again and again, however it is typed", async () => {
  const player = await signUp(service.url);
  const code = player.recoveryCode;
  for (const typed of [
    code,
    code.toLowerCase(),
    ` ${code.replaceAll("-", " ")}\n`,
    code.replaceAll("0", "o").replaceAll("-", "–"),
  ]) {
    const { token } = await ok(service.anyone.post("/v1/sign-ins", { code: typed }));
    expect((await ok(apiAt(service.url, token).get("/v1/me"))).id).toBe(player.id);
  }
  expect(await outcome(service.anyone.post("/v1/sign-ins", { code: `${code}X` }))).toBe("401 unauthenticated");
});

test("a missing or altered token gets 401, also where a spectator needs none", async () => {
  const player = await signUp(service.url);
  const altered = apiAt(service.url, player.token.slice(0, -1) + (player.token.endsWith("a") ? "b" : "a"));
  expect(await outcome(service.anyone.get("/v1/me"))).toBe("401 unauthenticated");
  expect(await outcome(service.anyone.post("/v1/games", { seats: "many" }))).toBe("401 unauthenticated");
  expect(await outcome(altered.get("/v1/me"))).toBe("401 unauthenticated");
  expect(await outcome(altered.get("/v1/games/any"))).toBe("401 unauthenticated");
});
