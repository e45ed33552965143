// Loads the bot that the command line names: a level of the service's own, or an author's module.
import { existsSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { BotInput } from "../../domain/bots/bot.ts";
import { hardBot } from "../../domain/bots/hard.ts";
import { BOTS } from "../../domain/bots/levels.ts";
import { BotLevel } from "../../domain/terms.ts";

/** A `Bot` that may be async, and whose answer is yet to be checked. */
export type Entrant = (input: BotInput) => unknown;

export async function loadBot(name: string): Promise<Entrant> {
  const level = BotLevel.safeParse(name).data;
  if (level) return BOTS[level];
  if (name.startsWith("hard:")) {
    if (!/^hard:[1-9]\d{0,8}$/.test(name)) throw new Error("its playouts must be a whole number, from 1");
    return hardBot(Number(name.slice("hard:".length)));
  }
  if (!existsSync(name)) throw new Error("there is no such file, and it is not easy, normal, hard or hard:PLAYOUTS");
  const { default: bot }: { default?: unknown } = await import(pathToFileURL(name).href);
  if (typeof bot !== "function") throw new Error("its default export is not a function");
  return bot as Entrant;
}
