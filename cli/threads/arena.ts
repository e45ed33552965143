// One of the arena's threads: it plays one game at a time, and runs other people's code.
import { parentPort } from "node:worker_threads";
import type { Entrant } from "../arena/entrant.ts";
import { type Match, type Played, playMatch } from "../arena/match.ts";
import { loadBot } from "../bots/load-bot.ts";
import { BotFault, type LoadedBot, NoProcess } from "../bots/loaded-bot.ts";
import { runningModule } from "../bots/module-bot.ts";

/** A game that could not be finished. The thread may be ending. */
export interface Breakdown {
  culprit: Entrant | undefined;
  isLoading: boolean;
  cause: string;
}

export type Question = Match | "close";
export type Answer = Played | Breakdown;

/** By the entrant's number, so that two entrants never share a process. */
const loaded = new Map<number, LoadedBot>();
/** The entrant that each module has last played for, by its path. */
const modules = new Map<string | undefined, Entrant>();
let loading: Entrant | undefined;
let onTurn: Entrant | undefined;

function blame(culprit: Entrant | undefined, error: unknown): Breakdown {
  const cause = (error instanceof Error ? error.message : String(error)).replace(/\s+/g, " ");
  return { culprit, isLoading: culprit !== undefined && culprit === loading, cause };
}

async function botOf(entrant: Entrant, moveSeconds: number): Promise<LoadedBot> {
  const known = loaded.get(entrant.number);
  if (known) return known;
  onTurn = loading = entrant;
  const bot = await loadBot(entrant.bot, moveSeconds);
  loading = undefined;
  if (bot.isModule) modules.set(entrant.bot, entrant);
  loaded.set(entrant.number, bot);
  return bot;
}

async function play(match: Match): Promise<Played> {
  const bots: (LoadedBot | undefined)[] = [];
  for (const [seat, entrant] of match.seating.entries()) {
    bots.push(match.absent.includes(seat) ? undefined : await botOf(entrant, match.moveSeconds));
  }
  return playMatch(match, bots, (seat) => {
    onTurn = match.seating[seat];
    if (onTurn && bots[seat]?.isModule) modules.set(onTurn.bot, onTurn);
  });
}

function explain(error: unknown): Breakdown {
  if (!(error instanceof NoProcess)) return blame(error instanceof BotFault ? onTurn : undefined, error);
  const advice = "Each thread runs each program, so try fewer --threads";
  return blame(undefined, `${onTurn?.name} could not be started, since ${error.message}. ${advice}`);
}

async function close(): Promise<undefined> {
  await Promise.all([...loaded.values()].map((bot) => bot.close()));
}

parentPort?.on("message", async (question: Question) => {
  // A promise that can never settle then ends the thread, rather than hang the arena.
  parentPort?.unref();
  const answer = await (question === "close" ? close() : play(question)).catch(explain);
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
process.on("exit", () => {
  // Only a module can end the thread, and it may do so long after its move. If none runs, the one on turn has stalled.
  const path = runningModule.getStore() ?? onTurn?.bot;
  parentPort?.postMessage(blame(loading?.bot === path ? loading : modules.get(path), lastWords));
});
