// The arena on one thread, beside the bare loop that limits it, and its memory in a long run.
import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import type * as Domain from "../domain/index.ts";
import { median, report, sum } from "./figures.ts";
import { megabytesOf } from "./memory.ts";
import { scratchFolder } from "./server.ts";

const GAMES = 4000;
const RUNS = 3;
const NOW = "2030-01-01T00:00:00.000Z";
const THREE_NORMAL = ["normal", "normal", "normal"];

const FIRST_BOTS = {
  "Four `normal` bots": "normal",
  "The JavaScript example against three": "examples/strategy.js",
  "The Python example against three": "run:python3 examples/strategy.py",
};

export async function arena(): Promise<void> {
  // The built code, as the arena runs it. From source it is slower, which would flatter the arena.
  const domain: typeof Domain = await import(new URL("../dist/domain/index.js", import.meta.url).href);
  const subjects = [
    { name: "The bare loop", play: async () => bareLoop(domain) },
    ...Object.entries(FIRST_BOTS).map(([name, bot]) => ({ name, play: () => movesOf(startArena(bot, GAMES)) })),
  ].map((subject) => ({ ...subject, rates: [] as number[] }));
  for (let run = 0; run < RUNS; run++) {
    for (const { play, rates } of subjects) {
      const started = performance.now();
      rates.push((await play()) / ((performance.now() - started) / 1000));
    }
  }
  const limit = median(subjects[0]?.rates ?? []);
  report(
    `The arena on one thread, with its start: the median of ${RUNS} alternating runs of ${GAMES} games`,
    ["", "Moves a second", "Of the limit"],
    subjects.map(({ name, rates }) => [name, median(rates), median(rates) / limit]),
  );

  const peaks = [];
  for (const games of [2000, 20_000]) peaks.push([games, await peakMegabytes(games)]);
  report("The arena's memory with --out", ["Games", "Peak, MB"], peaks);
}

/** Plays the arena's deals with four `normal` bots, and does only what the rules need. It returns the moves. */
function bareLoop({ BOTS, createGame, decide, redact, view }: typeof Domain): number {
  let moves = 0;
  for (let number = 0; number < GAMES; number++) {
    const seen: Domain.SeenEvent[][] = [[], [], [], []];
    let decision = createGame(
      {
        ...{ seats: 4, host: { playerId: "host", external: true }, heldFor: [], bots: ["normal", "normal", "normal"] },
        ...{ visibility: "unlisted", rules: { pointsToWin: 3, helperScores: false }, turnSeconds: 60, practice: true },
        secret: `bench-${Math.floor(number / 4)}`,
      } as Domain.Setup,
      NOW,
    );
    while (decision.ok && decision.game.turn) {
      const { game, events } = decision;
      const { seat } = decision.game.turn;
      for (const [reader, own] of seen.entries()) for (const event of events) own.push(redact(event, reader));
      const move = BOTS.normal({ view: view(game, seat), events: seen[seat] ?? [], random: Math.random });
      decision = decide(game, seat === 0 ? { type: "move", playerId: "host", move } : { type: "botMove", move }, NOW);
      moves += 1;
    }
    if (!decision.ok) throw new Error(decision.detail);
  }
  return moves;
}

function startArena(first: string, games: number, ...more: string[]) {
  const options = ["--games", String(games), "--seed", "bench", "--threads", "1", "--json", ...more];
  return promisify(execFile)(process.execPath, ["dist/cli/main.js", "arena", first, ...THREE_NORMAL, ...options]);
}

async function movesOf(running: Promise<{ stdout: string }>): Promise<number> {
  const { entrants }: { entrants: { moves: number }[] } = JSON.parse((await running).stdout);
  return sum(entrants.map(({ moves }) => moves));
}

async function peakMegabytes(games: number): Promise<number> {
  const folder = scratchFolder();
  const running = startArena("normal", games, "--out", join(folder, "games.jsonl"));
  let peak = 0;
  const sampler = setInterval(() => {
    peak = Math.max(peak, megabytesOf(running.child.pid ?? 0));
  }, 200);
  running.child.on("exit", () => clearInterval(sampler));
  await running.finally(() => rmSync(folder, { recursive: true }));
  return peak;
}
