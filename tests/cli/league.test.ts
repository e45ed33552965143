import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { NO_SAMPLES, placesOf, withSample } from "../../cli/arena/interval.ts";
import { leagueTables } from "../../cli/arena/schedule.ts";
import { verifyFile } from "../../domain/history/verify.ts";
import { seededRandom } from "../../domain/seeded-random.ts";
import { MAIN, scratchFolder } from "../support/process.ts";
import { failure, run } from "./run.ts";

async function league(...args) {
  const { stdout, stderr } = await run(["arena", "--seed", "trial", "--points", "1", "--json", ...args]);
  return { stderr, entrants: JSON.parse(stdout).entrants.map(({ msPerMove, ...entrant }) => entrant) };
}

function saved(name, content = "") {
  const file = join(scratchFolder(), name);
  writeFileSync(file, content);
  return file;
}

/** A program that runs `first` on each line, and then moves by its `seed`. */
function program(first) {
  const source = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { type, seed, view } = JSON.parse(line);
    ${first}
    if (type === "move") console.log(JSON.stringify(view.you.legalMoves[seed % view.you.legalMoves.length]));
  });`;
  return `run:"${process.execPath}" "${saved("bot.cjs", source)}"`;
}

/** A program that is quick to start. */
const SAY_FIRST_MOVE = String.raw`sed -nu 's/.*"legalMoves":\[\({[^}]*}\).*/\1/p'`;

const linesOf = (file) => readFileSync(file, "utf8").trimEnd().split("\n");
const gamesIn = (file) => linesOf(file).map((line) => verifyFile(line).document);

function tablesOf(entrants, seats, games) {
  const tables = leagueTables(entrants, seats, "trial");
  return Array.from({ length: games }, () => tables.next().value.seating);
}

test.each([
  [3, 3],
  [4, 4],
  [6, 4],
  [7, 5],
  [12, 3],
  [50, 4],
])("%i entrants at tables of %i have each seat, opponent and neighbour equally often", (entrants, seats) => {
  const tables = tablesOf(entrants, seats, entrants * 60);
  /** How often each of the `kinds` of keys occurs, at the least and at the most. */
  function range(kinds, keysOf) {
    const counts = new Map();
    for (const key of tables.flatMap((table) => table.flatMap((a, seat) => keysOf(a, seat, table)))) {
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
    expect(counts.size).toBe(kinds);
    return Math.max(...counts.values()) - Math.min(...counts.values());
  }
  const pairs = entrants * (entrants - 1);
  expect(range(entrants * seats, (a, seat) => `${a} ${seat}`)).toBe(0);
  expect(range(pairs, (a, _, table) => table.flatMap((b) => (a === b ? [] : `${a} ${b}`)))).toBeLessThanOrEqual(3);
  expect(range(pairs, (a, seat, table) => `${a} ${table[(seat + 1) % seats]}`)).toBeLessThanOrEqual(3);
});

test.each([4, 50])("of leagues between %i equal bots, at most one in twenty parts any two", (entrants) => {
  const random = seededRandom("equal");
  const tables = tablesOf(entrants, 4, entrants * 50);
  const parted = Array.from({ length: 200 }).filter(() => {
    const all = Array(entrants).fill(NO_SAMPLES);
    for (const table of tables) {
      const winner = table[Math.floor(random() * 4)];
      for (const entrant of table) all[entrant] = withSample(all[entrant], Number(entrant === winner));
    }
    return all.some((own) => placesOf(own, all, 4).bestPlace > 1);
  });
  expect(parted.length).toBeLessThanOrEqual(10);
});

test("identical bots come out equal, and a better one does not", async () => {
  const bots = ["a=easy", "b=easy", "best=normal", "c=easy", "d=easy", "e=easy"];
  const { stdout } = await run(["arena", ...bots, "--seed", "trial", "--games", "1500", "--threads", "1"]);
  const [title, , first, ...others] = stdout.trimEnd().split("\n");
  expect(title).toBe("1500 games at tables of 4, 1000 for each bot, to 3 points. Seed: trial");
  expect(first).toMatch(/^1 +best /);
  expect(others.pop()).toContain("cannot tell apart");
  expect(others).toEqual(Array(5).fill(expect.stringMatching(/^2 to 6 +[a-e] /)));
});

test("every game has a deal of its own, and a program is sent nothing that gives it away", async () => {
  const [heard, out] = [saved("heard"), saved("games")];
  const listener = program(`require("fs").appendFileSync(${JSON.stringify(heard)}, line + "\\n");`);
  const args = ["arena", `me=${listener}`, "easy", "easy", "--league", "--games", "6", "--threads", "1", "--out", out];
  const { seed } = JSON.parse((await run([...args, "--json"])).stdout);
  const games = gamesIn(out);
  const secrets = games.map(({ shuffles }) => shuffles[0].secret);
  expect(seed).toMatch(/^[0-9a-f]{32}$/);
  expect(new Set(secrets).size).toBe(6);
  expect(secrets.join()).not.toContain(seed);
  expect(readFileSync(heard, "utf8")).not.toMatch(new RegExp([seed, ...secrets, '"deck"', "easy"].join("|")));
  const ends = linesOf(heard).flatMap((line) => (JSON.parse(line).type === "end" ? JSON.parse(line).game : []));
  expect(new Set(ends).size).toBe(6);

  await run([...args, "--seed", seed]);
  expect(gamesIn(out)).toEqual(games);
});

test("a short seed does not give the deals away to a program that lacks an entrant's name", async () => {
  async function secrets(third) {
    const { stdout } = await run([
      "arena",
      "easy",
      "easy",
      third,
      "--league",
      "--games",
      "3",
      "--seed",
      "1",
      "--out",
      "-",
    ]);
    return stdout.match(/.+/g).map((line) => JSON.parse(line).shuffles[0].secret);
  }
  expect(new Set([...(await secrets("Ada=easy")), ...(await secrets("Bo=easy"))]).size).toBe(6);
});

test("a game that ends before a program's first turn does not break its row of faults", async () => {
  const bots = ["broken=run:exit 7", ...Array(4).fill("easy"), "--seats", "5", "--games", "20", "--threads", "1"];
  const { entrants, stderr } = await league(...bots);
  expect(entrants[0].forfeits).toBeLessThan(20);
  expect(stderr.match(/^The bot broken forfeits/gm)).toHaveLength(10);
});

test("a league ends, and nobody forfeits, when the system has no more files to give", () => {
  const bots = Array.from({ length: 50 }, (_, number) => `bot${number}=run:${SAY_FIRST_MOVE}`);
  const command = ["-c", 'ulimit -n 200; exec "$@"', "sh", process.execPath, MAIN, "arena", ...bots, "--threads", "1"];
  const { status, stdout, stderr } = spawnSync("sh", command, { encoding: "utf8" });
  expect({ code: status, stdout, stderr }).toEqual(
    failure(1, "seed .* broke off: bot\\d+ could not be started, .* open files.* fewer --threads"),
  );
});

test("a fault forfeits its game, and ten in a row the rest, with any number of threads", async () => {
  const out = saved("games");
  const moody = program('if (type === "move" && seed % 16 === 0) return console.log("oops");');
  const bots = [`moody=${moody}`, "broken=run:exit 7", "normal", "--league", "--games", "15", "--out", out];
  const alone = await league(...bots, "--threads", "1");
  const games = gamesIn(out);
  expect(await league(...bots, "--threads", "3")).toEqual(alone);
  expect(gamesIn(out)).toEqual(games);

  const [{ forfeits }, broken] = alone.entrants;
  expect(broken).toMatchObject({ bot: "broken", share: 0, games: 15, forfeits: 15 });
  expect(alone.stderr.match(/^The bot broken forfeits the game with seed \w{64}.*code 7/gm)).toHaveLength(10);
  expect(alone.stderr.match(/after 10 faults in a row/g)).toHaveLength(1);
  expect(alone.stderr.match(/^The bot moody forfeits .*"oops"/gm)).toHaveLength(forfeits);
  expect(forfeits).toBeLessThan(15);
  const resigned = games.flatMap(({ events }) => events.filter(({ type }) => type === "playerResigned"));
  expect(resigned).toHaveLength(15 + forfeits);
});

test("a module that ends its thread forfeits too", async () => {
  const quitter = saved("bot.mjs", "export default () => process.exit(0);");
  const { entrants, stderr } = await league(`quitter=${quitter}`, "easy", "easy", "--league", "--games", "3");
  expect(entrants.map(({ forfeits }) => forfeits)).toEqual([3, 0, 0]);
  expect(stderr.match(/^The bot quitter forfeits .* without a move$/gm)).toHaveLength(3);
});

test("an error that a module leaves behind costs no other bot a game, and does not end the league", async () => {
  // The others set it off, in the first game that the careless one is not part of.
  const careless = saved(
    "careless.mjs",
    `export default ({ view }) => {
      if (!globalThis.spring) new Promise((go) => (globalThis.spring = go)).then(() => { throw new Error("stray"); });
      globalThis.itsGame = view.id;
      return view.you.legalMoves[0];
    };`,
  );
  const innocent = saved(
    "innocent.mjs",
    `export default async ({ view }) => {
      if (globalThis.itsGame !== view.id && view.moves > 3) globalThis.spring?.();
      await new Promise(setImmediate);
      return view.you.legalMoves[0];
    };`,
  );
  const bots = [`careless=${careless}`, ...["a", "b", "c"].map((name) => `${name}=${innocent}`)];
  const { entrants, stderr } = await league(...bots, "--seats", "3", "--games", "8", "--threads", "1");
  expect(entrants.slice(1)).toMatchObject(Array(3).fill({ games: 6, forfeits: 0 }));
  expect(stderr).toMatch(/^(The bot careless broke off the game of others with seed \w{64}.*: stray\n)+$/);
});

test("outside a league, a program's fault ends the arena, and the games before it are written", async () => {
  const out = saved("games");
  const arena = (bot) => run(["arena", "easy", `broken=${bot}`, "easy", "--seed", "trial", "--out", out]);
  const tired = program('if (view.id.endsWith("-5")) process.exit(7);');
  expect(await arena(tired)).toEqual(failure(1, "bot broken .* seed trial-1: .*code 7"));
  expect(gamesIn(out)).toHaveLength(4);
  expect(await arena("run:exit 7")).toEqual(failure(1, "bot broken .* seed trial-0: .*code 7"));
  expect(gamesIn(out)).toHaveLength(4);
});
