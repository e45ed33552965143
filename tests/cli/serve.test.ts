import { readdirSync, watch } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { readSettings } from "../../functions/service.ts";
import { ok, playMoves, signUp, table, via } from "../support/api.ts";
import { launch, launchServer, scratchFolder } from "../support/process.ts";

test("a game survives kill -9, and is played on to its end", async () => {
  const env = { HELP_DATA_DIR: scratchFolder(), HELP_PUBLIC_URL: "https://help.example" };
  const first = await launchServer(env);
  const game = await table(first.url, { seed: "survivor", rules: { pointsToWin: 2 } });
  const last = (await playMoves(game, 12)).at(-1);
  await first.kill();

  const { url } = await launchServer(env);
  game.players = game.players.map((player) => via(player, url));
  expect(await ok(game.players[last.you.seat].get(game.path))).toEqual(last);
  expect((await playMoves(game)).at(-1).status).toBe("finished");
});

test.each([0, 3, 10])("a first start that is killed %i ms into creating the store leaves no harm", async (ms) => {
  const env = { HELP_DATA_DIR: scratchFolder() };
  const begun = new Promise((resolve) => {
    const watcher = watch(env.HELP_DATA_DIR, (_, name) => name === "unfinished" && resolve(watcher.close()));
  });
  const run = launch(["serve"], env);
  await begun;
  await sleep(ms);
  await run.kill();
  const { url } = await launchServer(env);
  expect((await table(url)).id).toMatch(/^\w+$/);
  expect(readdirSync(env.HELP_DATA_DIR).sort()).toEqual([
    "help.lock",
    "help.sqlite",
    "help.sqlite-shm",
    "help.sqlite-wal",
    "store",
  ]);
});

test("what keeps the server from starting is explained in one line", async () => {
  const HELP_DATA_DIR = scratchFolder();
  const { port } = new URL((await launchServer({ HELP_DATA_DIR })).url);
  for (const [env, line] of [
    [{ HELP_DATA_DIR }, /^The data folder .* is locked by another process.*\n$/],
    [{ HELP_DATA_DIR: scratchFolder(), PORT: port }, /^Port \d+ is already in use.*\n$/],
    [{ HELP_DATA_DIR, PORT: "http" }, /^PORT is not usable.*0 to 65535.*\n$/],
    [{ HELP_DYNAMODB_ENDPOINT: `http://127.0.0.1:${port}` }, /^The store at .* cannot be used.*\n$/],
  ]) {
    expect(await launch(["serve"], env).exited).toEqual({ code: 1, stdout: "", stderr: expect.stringMatching(line) });
  }
});

test("a misspelled setting stops the start and a backup, and any other gets a warning; neither shows a value", async () => {
  const HELP_DATA_DIR = scratchFolder();
  for (const command of ["serve", "backup"]) {
    expect(await launch([command], { HELP_DATA_DIR, HELP_SIGNUP_CODE: "owl" }).exited).toMatchObject({
      code: 1,
      stderr:
        '"HELP_SIGNUP_CODE" is no setting, and has had no effect so far: rename it to HELP_SIGN_UP_CODE, or remove it\n',
    });
  }
  expect(readdirSync(HELP_DATA_DIR)).toEqual([]);
  const server = await launchServer({ HELP_DATA_DIR, HELP_SITE_NAME: "Club", HELP_COLOUR: "owl" });
  await expect.poll(() => server.stderr).toBe("HELP_COLOUR is no setting, and has no effect. Is it misspelled?\n");
});

test("a site starts from a file of settings with quotes and Windows line ends, as Docker passes it on", async () => {
  const folder = scratchFolder();
  const written = {
    HELP_DATA_DIR: folder,
    HELP_SIGN_UP_CODE: "tuesday",
    HELP_PUBLIC_URL: "",
    HOST: "127.0.0.1",
    PORT: "0",
  };
  const { url } = await launchServer(
    Object.fromEntries(Object.entries(written).map(([name, value]) => [name, `"${value}"\r`])),
  );
  const signUpWith = (signUpCode) =>
    fetch(`${url}/v1/players`, { method: "POST", body: JSON.stringify({ name: "North", signUpCode }) });
  expect([(await signUpWith("monday")).status, (await signUpWith("tuesday")).status]).toEqual([403, 201]);
  expect(readdirSync(folder)).toContain("help.sqlite");
});

test.each(["/", "/#/", "/?from=chat#/games/abc"])("a public address may end in %s", (ending) => {
  const { publicUrl } = readSettings({ HELP_PUBLIC_URL: `https://example.org/help${ending}` });
  expect(publicUrl).toBe("https://example.org/help");
});

test("the log has one JSON line per request, with its id and no secret", async () => {
  const server = await launchServer({ HELP_DATA_DIR: scratchFolder() });
  const player = await signUp(server.url);
  const { headers, body } = await player.post("/v1/games", { seats: 3, visibility: "private", seed: "hidden-seed" });
  await expect.poll(() => server.stdout).toContain(headers.get("request-id"));
  const lines = server.stdout.split("\n").filter((line) => line.startsWith("{"));
  expect(JSON.parse(lines.at(-1))).toEqual({
    ...{ time: expect.any(String), level: "info", message: "request", ms: expect.any(Number) },
    ...{ requestId: headers.get("request-id"), route: "createGame", status: 201, player: player.id },
  });
  for (const secret of [player.token, player.recoveryCode, body.invite, "hidden-seed"]) {
    expect(server.stdout).not.toContain(secret);
  }
});
