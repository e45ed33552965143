import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { BotFault } from "../../cli/bots/loaded-bot.ts";
import { trackPositions } from "../../cli/bridge/positions.ts";
import { queueTurns, TooLate } from "../../cli/bridge/turn-queue.ts";
import { redact } from "../../domain/views/redact.ts";
import { startProxy } from "../client/faulty-proxy.ts";
import { allItems, ok, signUp } from "../support/api.ts";
import { reservePort } from "../support/loopback.ts";
import { launch, scratchFolder } from "../support/process.ts";
import { startInstance, useService } from "../support/service.ts";
import { failure, run } from "./run.ts";

const service = useService({ HELP_PUBLIC_URL: "" });
// With this deal seat 0 moves first.
const SHORT = { seats: 3, seed: "try", bots: ["easy", "easy"], rules: { pointsToWin: 1 } };

const bridge = ({ url, token }, ...args) => launch(["bot", ...args], { HELP_URL: url, HELP_TOKEN: token });

/** A program that notes what it hears, and crashes at its first two messages. */
function shakyProgram() {
  const [script, log] = ["bot.cjs", "heard"].map((name) => join(scratchFolder(), name));
  writeFileSync(
    script,
    `const fs = require("fs"), log = process.argv[2];
    require("readline").createInterface(process.stdin).on("line", (line) => {
      fs.appendFileSync(log, line + "\\n");
      if (fs.readFileSync(log, "utf8").split("\\n").length <= 3) process.exit(7);
      const { type, view } = JSON.parse(line);
      if (type === "move") console.log(JSON.stringify(view.you.legalMoves[0]));
    });`,
  );
  const heard = () => readFileSync(log, "utf8").trim().split("\n").map(JSON.parse);
  return { name: `run:"${process.execPath}" ${script} ${log}`, heard };
}

test("a program plays a waiting game through its own faults, and is told only what its seat saw", async () => {
  const player = await signUp(service.url, "North", { bot: true });
  const { id, url } = await ok(player.post("/v1/games", SHORT));
  const { name, heard } = shakyProgram();
  const running = bridge(player, name);
  await expect.poll(() => heard().at(-1).type).toBe("end");
  running.child.kill("SIGINT");
  const { code, stdout, stderr } = await running.exited;

  const { seats, winners } = await ok(player.get(`/v1/games/${id}`));
  const scores = seats.map(({ name, score }) => `${name} ${score}`).join(", ");
  expect([code, stdout]).toEqual([0, `${winners.includes(0) ? "won" : "lost"} ${url} (${scores})\n`]);
  const fault = (pause) => [
    `The bot ${name} failed in the game ${id}: it exited with code 7`,
    `It is started again in ${pause}.`,
  ];
  expect(stderr.trim().split("\n").slice(1)).toEqual([...fault("1 second"), ...fault("2 seconds")]);
  const events = await allItems(player, `/v1/games/${id}/events`);
  const ofLastProcess = heard().slice(2);
  expect(ofLastProcess.flatMap(({ events }) => events)).toEqual(events.map((event) => redact(event, 0)));
});

test("it joins a club, accepts only members' games and rematches, and outlasts a restart of the site", async () => {
  const PORT = await reservePort();
  let site = await startInstance(service.store, { PORT });
  onTestFinished(() => site.close());
  const [bot, member, stranger] = await Promise.all(
    ["Bot", "Member", "Stranger"].map((name) => signUp(site.url, name)),
  );
  await ok(member.patch("/v1/me", { autoplay: "all" }));
  const club = await ok(member.post("/v1/clubs", { name: "League" }));
  const running = bridge(bot, "normal", "--json", "--club", `Join us: <${club.url}>.`);
  await expect.poll(() => running.stderr).toContain("in the club League");
  const played = () => running.stdout.match(/.+/g)?.map((line) => JSON.parse(line).id);
  const invite = (host) =>
    ok(host.post("/v1/games", { seats: 3, bots: ["easy"], guests: [bot.id], rules: SHORT.rules }));

  const [refused, first] = [await invite(stranger), await invite(member)];
  await expect.poll(played).toEqual([first.id]);
  await expect.poll(async () => (await ok(stranger.get(`/v1/games/${refused.id}`))).guests[0].answer).toBe("declined");

  await site.close();
  await expect.poll(() => running.stderr).toContain("does not answer");
  site = await startInstance(service.store, { PORT });
  const rematch = await ok(member.post(`/v1/games/${first.id}/rematch`));
  await expect.poll(played).toEqual([first.id, rematch.id]);
});

test("it rides out limits and refusals, and keeps a module's logs out of its lines", async () => {
  const player = await signUp(service.url);
  const proxy = await startProxy(service.url);
  const module = join(scratchFolder(), "bot.mjs");
  writeFileSync(module, 'export default ({ view }) => (console.log("Thinking"), view.you.legalMoves[0]);');
  const { id } = await ok(player.post("/v1/games", SHORT));
  // The first request passes in the second attempt. The proxy's 404 is that of a site which restarts.
  proxy.faults.push({ status: 429 }, undefined, { status: 404, headers: { "retry-after": "0" } }, { status: 429 });
  const running = bridge({ url: proxy.url, token: player.token }, module, "--json");
  await expect.poll(() => running.stdout).toContain(id);
  expect(JSON.parse(running.stdout).id).toBe(id);
  expect(running.stderr).toMatch(/limits our.*answers again.*refused a request.*limits our.*Thinking/s);
});

test("a wrong token, site, club or bot is named in one line", async () => {
  const player = await signUp(service.url);
  const reader = await ok(player.post("/v1/me/tokens", { name: "Reader", scopes: ["read"] }));
  const attempt = (args, env) => run(["bot", ...args], { HELP_URL: service.url, HELP_TOKEN: player.token, ...env });
  expect(
    await Promise.all([
      attempt(["easy"], { HELP_TOKEN: "wrong" }),
      attempt(["easy"], { HELP_TOKEN: reader.token }),
      attempt(["easy", "--club", "https://play.example.org/#/clubs/abc?invite=def"]),
      attempt(["missing.mjs"]),
    ]),
  ).toEqual([
    failure(1, "does not know the token in HELP_TOKEN"),
    failure(1, "may only read"),
    failure(1, "has no club that this link opens. To play on https://play.example.org, set HELP_URL"),
    failure(2, "missing.mjs could not be loaded: there is no such file"),
  ]);
});

/** Returns a function that asks for a move in a game whose clock has so many seconds left. */
function queueFor(bot) {
  const turns = queueTurns(bot, {
    now: () => 0,
    moveSeconds: 0.01,
    signal: new AbortController().signal,
    onFault() {},
  });
  return (game, seconds) => turns.move({ game, view: { turn: { deadline: new Date(seconds * 1000).toJSON() } } });
}

test("the most urgent game goes first, with half of its time, unless the bot has failed in it", async () => {
  const asked = [];
  function move({ game, maxSeconds }) {
    asked.push([game, maxSeconds]);
    if (game === "cursed") throw new BotFault();
    return { type: "zap" };
  }
  const ask = queueFor({ move });
  await Promise.allSettled([ask("calm", 60), ask("urgent", 8), ask("cursed", 4)]);
  await Promise.allSettled([ask("cursed", 4), ask("calm", 60)]);
  await expect(ask("over", 0)).rejects.toBeInstanceOf(TooLate);
  expect(asked.join(" ")).toBe("cursed,2 urgent,4 calm,30 calm,30 cursed,2");
});

test("a module that never answers holds up no other game, and fails when its clock has run out", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => vi.useRealTimers());
  const move = ({ game }) => (game === "stuck" ? new Promise(() => {}) : { type: "zap" });
  const ask = queueFor({ move, isModule: true });
  const outcomes = [];
  const stuck = ask("stuck", 0.3).catch(({ message }) => outcomes.push(message));
  const calm = ask("calm", 60).then(({ type }) => outcomes.push(type));
  // The queue asks for the first move in the next turn of the event loop.
  await new Promise(setImmediate);
  await vi.advanceTimersByTimeAsync(10);
  await calm;
  await vi.advanceTimersByTimeAsync(290);
  await stuck;
  expect(outcomes).toEqual(["zap", "it did not answer before its clock ran out"]);
});

test("a game that has gone back to a backup is a new one to the bot", () => {
  const { during } = trackPositions({});
  const keyAfter = (...times) =>
    during(
      { id: "game", you: { seat: 1 } },
      times.map((at) => ({ type: "gameStarted", at })),
    ).game;
  expect([keyAfter(1), keyAfter(1, 2), keyAfter(1), keyAfter(1, 3)].join()).toBe("game-1,game-1,game-1-1,game-1-1");
});
