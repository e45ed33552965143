import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Webhook } from "standardwebhooks";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { createClient } from "../../client/index.ts";
import { apiAt, ok, playMoves, signUp, table } from "../support/api.ts";
import { codeIn, useMailServer } from "../support/mail-server.ts";
import { hasPython } from "../support/process.ts";
import { browserAt, startReceiver } from "../support/receiver.ts";
import { useService } from "../support/service.ts";
import { examplesAt } from "./pages.ts";
import { readerAt, runFragment } from "./reader.ts";

// Without a public address, links and the socket lead to the service itself.
const mail = useMailServer({ HELP_ALLOW_LOOPBACK: "on", HELP_PUBLIC_URL: "" });
const service = useService(mail.env);

const at = (place) => examplesAt(`docs/authors/${place}`);
const clientOf = ({ token }) => createClient({ baseUrl: service.url, token });
const SHORT_GAME = { seed: "table 87", rules: { pointsToWin: 1 } };

/** Resolves to what the fragment logs. */
async function logOf(code, values) {
  const lines = [];
  await runFragment(code, service.url, { ...values, console: { log: (...line) => lines.push(line) } });
  return lines;
}

describe.skipIf(process.platform === "win32")("in a shell", () => {
  test("the README's requests make a move", async () => {
    const printed = await readerAt(service.url).sh(examplesAt("README.md#try-the-api")[0]);
    expect(printed).toContain("{ card: '3', value: 3 }, { card: '5', value: 5 }");
  });

  test.skipIf(!hasPython)("the bot in five minutes plays in the arena, and on a site", async () => {
    const { sh } = readerAt(service.url);
    const [, arena, site] = at("README.md#a-bot-in-five-minutes");
    expect(await sh(`${arena.trim()} --games 4 --threads 1`)).toMatch(/^run:python3 strategy.py +\d/m);
    const untilItsFirstLine = "> lines & echo; until [ -s lines ]; do kill -0 $!; sleep 0.1; done; kill $!; wait $!";
    expect(await sh(`${site.trim()} ${untilItsFirstLine}; cat lines`)).toMatch(/^(won|lost) http.*\(My bot \d, /m);
  });

  test("a module plays in the arena", async () => {
    const { save, sh } = readerAt(service.url);
    save("strategy.mjs", at("README.md#improve-your-strategy")[0]);
    // Of a repeated option, the last counts.
    const briefly = (command) => sh(`${command.trim()} --games 4 --threads 1`);
    expect(await briefly(at("bots.md#the-arena")[0])).toContain("./strategy.mjs");
    const ofTheExample = at("bots.md#the-arena")[0].replace("./", "./node_modules/help-game/examples/");
    expect(await briefly(ofTheExample.replace(".mjs", ".js"))).toContain("Seed: trial");
  });

  test("a bot lists itself, and makes a token that can only play", async () => {
    const bot = await signUp(service.url, "Listed", { bot: true });
    const printed = await readerAt(service.url).sh(at("README.md#let-it-play-with-people")[0], {
      HELP_TOKEN: bot.token,
    });
    const [, token] = /"token":"(.*?)"/.exec(printed);
    expect((await clientOf({ token }).listBots()).items).toEqual([{ id: bot.id, name: "Listed" }]);
    await expect(clientOf({ token }).listTokens()).rejects.toMatchObject({ status: 403 });
  });

  test("the requests before an example bot give it a token and a game", async () => {
    const { sh } = readerAt(service.url);
    // The examples themselves never end, and tests/third-party/examples.test.ts runs them.
    const script = at("clients.md#run-an-example")[0].replace("node examples/bot.js", 'echo " $HELP_TOKEN"');
    const [, game, token] = /(.*) (\S+)\n$/.exec(await sh(script));
    const view = await ok(apiAt(service.url, token).get(`/v1/games/${JSON.parse(game).id}`));
    expect(view).toMatchObject({ status: "playing", you: { seat: 0 } });
  });

  test("the library plays a game, and checks a file", async () => {
    const { folder, save, sh } = readerAt(service.url);
    save("play.mjs", at("library.md#help-gameclient")[0]);
    save("check.mjs", at("library.md#help-gamedomain")[0]);
    cpSync("tests/fixtures/games/reshuffle.json", join(folder, "game.json"));
    for (const file of ["play.mjs", "check.mjs"]) expect(await sh(`node ${file}`)).toMatch(/Round 1.*Won by /s);
  });

  test("the rules play a game without a site", async () => {
    const { save, sh } = readerAt("");
    save("offline.mjs", at("library.md#help-gamedomain")[1]);
    expect(await sh("node offline.mjs")).toMatch(/^Won by \[ \d/);
  });

  test("the command fetches, verifies, replays and reviews a game", async () => {
    const game = await table(service.url, SHORT_GAME);
    await playMoves(game);
    const { folder, sh } = readerAt(service.url);
    expect(await sh(at("command-line.md#the-command-line")[0].replace("/ID", `/${game.id}`))).toContain("is sound");
    await service.idle();
    await sh(at("command-line.md#export")[0], { HELP_TOKEN: game.host.token });
    expect(readdirSync(join(folder, "my-games"))).toEqual([`help-${game.id}.json`]);
  });

  test("a webhook is made and tested, and its receiver checks the signature", async () => {
    const [requests, receiving] = at("notifications.md#webhooks");
    const [create, ...others] = requests.split("\n");
    const receiver = await startReceiver();
    const player = await signUp(service.url);
    const { sh } = readerAt(service.url, { HELP_TOKEN: player.token });
    const { id, secret } = JSON.parse(await sh(create.replace("https://bot.example/help", receiver.url)));
    expect(await sh(others.join("\n"), { ID: id })).toMatch(/"items":\[\{.*"webhook\.test"/);

    const game = await ok(player.post("/v1/games", { seats: 3, bots: ["easy", "normal"], seed: "example" }));
    const turn = () => receiver.requests.find(({ body }) => JSON.parse(body).type === "game.turn");
    const { body, headers } = await vi.waitUntil(turn, { timeout: 30_000 });
    const play = vi.fn();
    await logOf(receiving, { Webhook, secret, rawBody: body.toString(), headers, play });
    expect(play).toHaveBeenCalledWith(game.id);
  });

  test("a mail address is confirmed, and gets a code to sign in", async () => {
    const [ask, confirm, signIn] = at("notifications.md#mail")[0].split("\n");
    const player = await signUp(service.url);
    const { sh } = readerAt(service.url, { HELP_TOKEN: player.token });
    const nextCode = async () => codeIn(await mail.next("north@example.org"));
    await sh(ask);
    await sh(confirm.replace("7K2M-9XQ4-HT6B", await nextCode()));
    await sh(signIn);
    expect((await ok(service.anyone.post("/v1/sign-ins", { code: await nextCode() }))).id).toBe(player.id);
  });

  test("bots join a club, and play a season", async () => {
    const [join, season] = at("leagues.md#a-league-of-bots");
    const client = clientOf(await signUp(service.url, "Organiser"));
    const club = await client.createClub({ name: "League" });
    const { sh, addCommand } = readerAt(service.url, { LINK: club.url });
    addCommand("python3", "cat");
    for (const name of ["One", "Two", "Three"]) {
      const bot = await signUp(service.url, name, { bot: true });
      await ok(bot.patch("/v1/me", { autoplay: "all" }));
      const untilJoined = `2> ${name} & until [ -s ${name} ]; do sleep 0.1; done; kill $!; wait $!`;
      await sh(`${join.trim()} ${untilJoined}`, { HELP_TOKEN: bot.token });
    }
    const [[csv]] = await logOf(season.replace("rounds: 20", "rounds: 1"), { client, clubId: club.id });
    expect(csv.match(/One|Two|Three|Organiser/g).sort()).toEqual(["One", "Three", "Two"]);
  });
});

test("the typed client watches a game to its end", async () => {
  const game = await table(service.url, SHORT_GAME);
  const values = { createClient, token: game.host.token, id: game.id };
  const [lines, moves] = await Promise.all([
    logOf(at("live-updates.md#with-the-typed-client")[0], values),
    playMoves(game),
  ]);
  expect(lines.at(-1)[0]).toBe(moves.at(-1).version);
});

test("a socket by hand reads the inbox at first, and after a change", async () => {
  const player = await signUp(service.url);
  const readInbox = vi.fn();
  const values = { WebSocket, token: player.token, readInbox, setInterval: () => {} };
  const socket = await runFragment(`${at("live-updates.md#by-hand")[0]}return socket;`, service.url, values);
  onTestFinished(() => socket.terminate());
  await expect.poll(() => readInbox.mock.calls.length).toBe(1);
  await ok(player.post("/v1/games", { seats: 3, bots: ["easy", "easy"] }));
  await expect.poll(() => readInbox.mock.calls.length).toBeGreaterThan(1);
});

test("an OAuth code is traded for a token", async () => {
  const player = await signUp(service.url);
  const [client_id, redirect_uri, code_verifier] = ["app", "https://client.example/back", "v".repeat(43)];
  const codeChallenge = Buffer.from(await crypto.subtle.digest("SHA-256", Buffer.from(code_verifier)));
  const consent = { clientId: client_id, redirectUri: redirect_uri, scope: "read" };
  const { code } = await ok(
    player.post("/v1/oauth/codes", { ...consent, codeChallenge: codeChallenge.toString("base64url") }),
  );
  const values = { site: service.url, code, code_verifier, client_id, redirect_uri };
  const token = await runFragment(`${at("oauth.md#by-hand")[0]}return access_token;`, service.url, values);
  expect((await clientOf({ token }).getMe()).id).toBe(player.id);
});

test("a browser's push subscription is stored", async () => {
  const player = await signUp(service.url);
  const { subscription } = browserAt((await startReceiver()).url);
  const subscribe = vi.fn(async () => ({ toJSON: () => subscription }));
  await logOf(at("notifications.md#web-push")[0], {
    token: player.token,
    registration: { pushManager: { subscribe } },
    fetch: (path, init) => fetch(service.url + path, init),
  });
  expect(subscribe.mock.calls[0][0].applicationServerKey).toBe((await ok(player.get("/v1/push-key"))).publicKey);
  expect((await ok(player.get("/v1/me/push-subscriptions"))).items).toMatchObject([{ language: "de" }]);
});
