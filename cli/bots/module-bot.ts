// An author's JavaScript module, whose default export chooses the moves.
import { AsyncLocalStorage } from "node:async_hooks";
import { Console } from "node:console";
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";
import { BotFault, type LoadedBot, moveMeantBy } from "./loaded-bot.ts";

/** The path of the module whose code is running, also in a timer or a promise that it has left behind. */
export const runningModule = new AsyncLocalStorage<string>();

export async function moduleBot(path: string): Promise<LoadedBot> {
  if (!existsSync(path)) {
    throw new BotFault("there is no such file, and it is not easy, normal, hard, hard:PLAYOUTS or run:COMMAND");
  }
  // Standard output is for the results.
  globalThis.console = new Console(process.stderr);
  const { default: choose }: { default?: unknown } = await blamingIt(path, () => import(pathToFileURL(path).href));
  if (typeof choose !== "function") throw new BotFault("its default export is not a function");
  /** By game. They are frozen, since the module gets the same ones again at every move. */
  const copiedEvents = new Map<string, unknown[]>();

  return {
    isModule: true,
    async move({ game, view, events, random }) {
      const known = copiedEvents.get(game) ?? [];
      copiedEvents.set(game, known);
      for (const event of events.slice(known.length)) known.push(copyOf(event, Object.freeze));
      const answer = await blamingIt(path, () => choose({ view: copyOf(view), events: [...known], random }));
      const move = moveMeantBy(answer, view);
      if (!move) throw new BotFault(`${oneLine(inspect(answer, { depth: 1 })).slice(0, 200)} is not a move`);
      return move;
    },
    end: ({ game }) => void copiedEvents.delete(game),
    close: async () => {},
  };
}

async function blamingIt<Result>(path: string, runItsCode: () => Result): Promise<Result> {
  try {
    return await runningModule.run(path, runItsCode);
  } catch (cause) {
    throw new BotFault(oneLine(cause instanceof Error ? cause.message : String(cause)), { cause });
  }
}

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

/** Copies plain data, several times faster than `structuredClone`. `finish` is applied to each array and object. */
function copyOf(value: unknown, finish = (copy: object) => copy): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return finish(value.map((item) => copyOf(item, finish)));
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) copy[key] = copyOf((value as typeof copy)[key], finish);
  return finish(copy);
}
