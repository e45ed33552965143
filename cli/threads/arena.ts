// One of the arena's threads: it plays one game at a time, and runs other people's code.
import { Console } from "node:console";
import { parentPort } from "node:worker_threads";
import type { Entrant } from "../arena/entrant.ts";
import { type Match, type Played, playMatch } from "../arena/match.ts";
import { loadBot } from "../bots/load-bot.ts";
import type { LoadedBot } from "../bots/loaded-bot.ts";

/** A game that could not be finished. The thread may be ending. */
export interface Breakdown {
  culprit: Entrant | undefined;
  isLoading: boolean;
  cause: string;
}

export type Question = Match | "close";
export type Answer = Played | Breakdown;

// Standard output is for the results.
globalThis.console = new Console(process.stderr);

/** By the entrant's number, so that two entrants never share a process. */
const loaded = new Map<number, LoadedBot>();
let isLoading = false;
let onTurn: Entrant | undefined;
/** Only a module can end the thread, and it may do so long after its move. */
let lastModule: Entrant | undefined;

function blame(culprit: Entrant | undefined, error: unknown): Breakdown {
  return { culprit, isLoading, cause: (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ") };
}

async function load(entrant: Entrant, moveSeconds: number): Promise<LoadedBot> {
  [onTurn, isLoading] = [entrant, true];
  const bot = await loadBot(entrant.bot, moveSeconds);
  isLoading = false;
  if (bot.isModule) lastModule = entrant;
  loaded.set(entrant.number, bot);
  return bot;
}

async function play(match: Match): Promise<Played> {
  const bots: LoadedBot[] = [];
  for (const entrant of match.seating)
    bots.push(loaded.get(entrant.number) ?? (await load(entrant, match.moveSeconds)));
  return playMatch(match, bots, (seat) => {
    onTurn = match.seating[seat];
    if (bots[seat]?.isModule) lastModule = onTurn;
  });
}

async function close(): Promise<undefined> {
  await Promise.all([...loaded.values()].map((bot) => bot.close()));
}

parentPort?.on("message", async (question: Question) => {
  // A promise that can never settle then ends the thread, rather than hang the arena.
  parentPort?.unref();
  const answer = await (question === "close" ? close() : play(question)).catch((error) => blame(onTurn, error));
  parentPort?.ref();
  // The thread may be stopped as soon as it answers, so what a bot has logged goes first.
  if (process.stderr.writableLength > 0) process.stderr.write("", () => parentPort?.postMessage(answer));
  else parentPort?.postMessage(answer);
});

let lastWords: unknown = "it ended without a move";
process.on("uncaughtException", (error) => {
  lastWords = error;
  process.exit(1);
});
process.on("exit", () => parentPort?.postMessage(blame(isLoading ? onTurn : lastModule, lastWords)));
