// Loads the bot that the command line names: a level of the service's own, an author's module, or a program.
import type { Bot } from "../../domain/bots/bot.ts";
import { hardBot } from "../../domain/bots/hard.ts";
import { BOTS } from "../../domain/bots/levels.ts";
import { BotLevel } from "../../domain/terms.ts";
import { BotFault, type LoadedBot } from "./loaded-bot.ts";
import { moduleBot } from "./module-bot.ts";
import { programBot } from "./program-bot.ts";

/** `moveSeconds` is how long a program may take for a move. Its process starts when it is first needed. */
export async function loadBot(name: string, moveSeconds: number): Promise<LoadedBot> {
  const level = BotLevel.safeParse(name).data;
  if (level) return houseBot(BOTS[level]);
  if (name.startsWith("hard:")) {
    if (!/^hard:[1-9]\d{0,8}$/.test(name)) throw new BotFault("its playouts must be a whole number, from 1");
    return houseBot(hardBot(Number(name.slice("hard:".length))));
  }
  if (!name.startsWith("run:")) return moduleBot(name);
  const command = name.slice("run:".length);
  if (command.trim() === "") throw new BotFault('a command must follow, as in "run:python3 strategy.py"');
  return programBot(command, moveSeconds);
}

/** Our own bots need neither copies nor checks. */
const houseBot = (move: Bot): LoadedBot => ({ move, close: async () => {} });
