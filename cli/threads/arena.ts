// One of the arena's threads: it plays one game at a time, and runs other people's code.
import { Console } from "node:console";
import { parentPort } from "node:worker_threads";
import { type Match, playMatch, type Report } from "../arena/match.ts";
import { loadBot } from "../bots/load-bot.ts";
import type { LoadedBot } from "../bots/loaded-bot.ts";

// Standard output is for the results.
globalThis.console = new Console(process.stderr);

const loaded = new Map<string, LoadedBot>();
let suspect = { bot: "", seed: "", isLoading: true };

function blame(error: unknown): Report {
  const { bot, seed, isLoading } = suspect;
  const cause = (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ");
  const what = isLoading ? "could not be loaded for" : "failed in";
  return { fault: `The bot ${bot} ${what} the game with seed ${seed}: ${cause}`, isLoading };
}

async function play(match: Match): Promise<Report> {
  const { seed } = match;
  const bots = [];
  for (const bot of match.seating) {
    suspect = { bot, seed, isLoading: true };
    const one = loaded.get(bot) ?? (await loadBot(bot, 10));
    loaded.set(bot, one);
    bots.push(one);
  }
  return playMatch(match, bots, (seat) => {
    suspect = { bot: match.seating[seat] ?? "", seed, isLoading: false };
  });
}

parentPort?.on("message", async (match: Match) => {
  // A promise that can never settle then ends the thread, rather than hang the arena.
  parentPort?.unref();
  const report = await play(match).catch(blame);
  parentPort?.ref();
  // The thread may be stopped as soon as it reports, so what a bot has logged goes first.
  process.stderr.write("", () => parentPort?.postMessage(report));
});

let lastWords: unknown = "it ended without a move";
process.on("uncaughtException", (error) => {
  lastWords = error;
  process.exit(1);
});
process.on("exit", () => parentPort?.postMessage(blame(lastWords)));
