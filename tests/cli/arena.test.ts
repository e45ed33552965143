import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { entrantsIn } from "../../cli/arena/entrant.ts";
import { meanWithInterval, NO_SAMPLES, withSample } from "../../cli/arena/interval.ts";
import { verifyFile } from "../../domain/history/verify.ts";
import { allItems, ok, onTurn, signUp } from "../support/api.ts";
import { scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";
import { failure, fileWith, run } from "./run.ts";

const service = useService();
const arena = (...args) => run(["arena", "--seed", "trial", "--points", "1", "--games", "3", ...args]);

function moduleWith(source) {
  const file = join(scratchFolder(), "bot.mjs");
  writeFileSync(file, source);
  return file;
}

async function standings(...args) {
  const { entrants } = JSON.parse((await arena(...args, "--json")).stdout);
  return entrants.map(({ msPerMove, ...entrant }) => entrant);
}

test("results depend on the seed, and not on the threads", async () => {
  const bots = ["easy", "normal", "hard:5", "--games", "6"];
  const alone = await standings(...bots, "--threads", "1");
  expect(await standings(...bots, "--threads", "2")).toEqual(alone);
  expect(await standings(...bots, "--seed", "other")).not.toEqual(alone);
  expect(alone.reduce((total, { share }) => total + share, 0)).toBeCloseTo(1);
});

test("equal bots get equal shares, in whole rotations", async () => {
  const { stdout } = await arena("normal", "normal", "normal", "normal", "--games", "5");
  expect(stdout).toMatch(/^8 games on 2 deals/);
  expect(stdout.match(/^normal +25\.0%/gm)).toHaveLength(4);
});

test("--out writes each game under its own id, with the names, and replaces only such a file", async () => {
  const file = fileWith("");
  const long = `${"n".repeat(200)}ame`;
  const written = async (...bots) => {
    expect(await arena(...bots, "--out", file, "--threads", "1")).toMatchObject({ code: 0, stderr: "" });
    return readFileSync(file, "utf8").trimEnd().split("\n");
  };
  const lines = [
    ...(await written("Zoë=easy", "normal", "normal")),
    ...(await written(`${long}=easy`, "easy", "easy")),
  ];
  const games = lines.map((line) => verifyFile(line).document);
  expect(new Set(games.map(({ id }) => id)).size).toBe(6);
  expect(games[1].seats.map(({ name }) => name)).toEqual(["normal", "Zoë", "normal"]);
  expect(games[3].seats[0].name).toBe("n".repeat(200));
  const copy = await ok((await signUp(service.url, "Reader")).post("/v1/replays", games[1]));
  expect(copy.seats.map(({ name }) => name)).toEqual(["normal", "Zoë", "normal"]);

  const fromASite = JSON.stringify({ ...games[0], id: "abc" });
  writeFileSync(file, fromASite);
  expect(await arena("easy", "easy", "easy", "--out", file)).toEqual(failure(2, "left alone"));
  expect(readFileSync(file, "utf8")).toBe(fromASite);
});

test("a name ends at the first =, unless that is part of a command or of a file's path", () => {
  const path = join(scratchFolder(), "rate=2.mjs");
  writeFileSync(path, "");
  const entrants = entrantsIn(["a=run:X=1 bot", "run:bot --x=1", path, `b=${path}`, "easy", "easy"]);
  expect(entrants.map(({ name }) => name)).toEqual(["a", "run:bot --x=1", path, "b", "easy", "easy"]);
  expect(entrants.map(({ bot }) => bot)).toEqual(["run:X=1 bot", "run:bot --x=1", path, path, "easy", "easy"]);
  expect(() => entrantsIn(["easy=hard", "easy"])).toThrow("Two different bots are called easy");
  expect(() => entrantsIn(["=easy"])).toThrow("needs a name");
});

test("--losers-open plays by that rule, and the results say so", async () => {
  const bot = moduleWith(`export default ({ view, events }) => {
    const opener = events.findLast(({ type }) => type === "rowOpened").seat;
    if (view.lastRound?.scorers.includes(opener)) throw new Error("A seat that scored has opened");
    return view.you.legalMoves[0];
  };`);
  const args = [bot, "hard:5", "easy", "--points", "3", "--threads", "1"];
  const { rules } = JSON.parse((await arena(...args, "--losers-open", "--json")).stdout);
  expect(rules).toEqual({ pointsToWin: 3, helperScores: false, losersOpen: true });
  expect((await arena(...args, "--losers-open")).stdout).toMatch(/^3 games on 1 deal, to 3 points; only losers open\./);
  expect((await arena(...args)).stderr).toContain("A seat that scored has opened");
});

test("the interval is Student's, and equal samples give no certainty", () => {
  expect(meanWithInterval([0.4, 0.5, 0.6].reduce(withSample, NO_SAMPLES)).high).toBeCloseTo(0.7484, 3);
  expect(meanWithInterval(Array(10).fill(0).reduce(withSample, NO_SAMPLES)).high).toBeCloseTo(0.3085, 3);
});

test("a module gets what the API sends its seat, whatever it does to its input", async () => {
  const bot = moduleWith(`export default async (input) => {
    console.log(JSON.stringify(input));
    const { view, events } = input;
    const move = view.you.legalMoves[view.moves % view.you.legalMoves.length];
    Reflect.set(events[0].rules, "pointsToWin", 9);
    view.rules.pointsToWin = 9;
    view.you.hand.length = view.row.length = events.length = 0;
    return move;
  };`);
  const { stderr } = await arena(bot, bot, bot, "--threads", "1");
  const inputs = stderr.trim().split("\n");

  const players = await Promise.all([1, 2, 3].map((number) => signUp(service.url, `Player ${number}`, { bot: true })));
  const { id } = await ok(players[0].post("/v1/games", { seats: 3, seed: "trial-0", rules: { pointsToWin: 1 } }));
  const path = `/v1/games/${id}`;
  for (const player of players.slice(1)) await ok(player.post(`${path}/join`));
  const incidental = ["id", "url", "playerId", "at", "createdAt", "updatedAt", "deadline"];
  const comparable = (text) => JSON.parse(text, (key, value) => (incidental.includes(key) ? typeof value : value));
  let moves = 0;
  for (let turn = await onTurn({ path, players }); turn; turn = await onTurn({ path, players })) {
    const events = await allItems(turn.player, `${path}/events`);
    expect(comparable(inputs[moves++])).toEqual(comparable(JSON.stringify({ view: turn.view, events })));
    await ok(turn.player.post(`${path}/moves`, turn.request));
  }
  expect(inputs).toHaveLength(3 * moves);
  expect(stderr).not.toContain("trial");
});

test.each([
  ['() => ({ type: "x", position: 99 })', 1, "is illegal"],
  ["() => {}", 1, "undefined is not a move"],
  ['async () => { throw new Error("two\\nlines"); }', 1, "two lines"],
  ['() => new Promise(() => setTimeout(() => { throw new Error("late"); }))', 1, "late"],
  ["() => new Promise(() => {})", 1, "without a move"],
  ["() => process.exit(0)", 1, "without a move"],
  ["7", 2, "not a function"],
])("the bot %s is named in one line", async (source, code, cause) => {
  const result = await arena("easy", moduleWith(`export default ${source};`), "normal");
  expect(result).toEqual(failure(code, `bot\\.mjs .* seed trial-0: .*${cause}`));
});

test.each([
  [["easy", "easy", "missing.mjs"], "missing.mjs .*no such file"],
  [["easy", "easy", "hard:0"], "hard:0 .*playouts"],
  [["easy", "easy"], "3 to 5 bots"],
  [Array(51).fill("easy"), "up to 50"],
  [["easy", "easy", "easy", "--seats", "4"], "at least 4 bots"],
  [["easy", "easy", "easy", "--threads", "0"], "from 1 to"],
])("%j is bad usage", async (args, words) => {
  expect(await arena(...args)).toEqual(failure(2, words));
});
