// Who takes part: `BOT` or `NAME=BOT` on the command line.
import { existsSync } from "node:fs";
import { BadInput } from "../user-error.ts";

export interface Entrant {
  /** Its place on the command line, from 0. Names may repeat, as in `normal normal normal`. */
  number: number;
  name: string;
  bot: string;
}

export function entrantsIn(operands: string[]): Entrant[] {
  const entrants = operands.map((operand, number) => ({ number, ...nameAndBot(operand) }));
  for (const { name, bot } of entrants) {
    if (entrants.some((other) => other.name === name && other.bot !== bot)) {
      throw new BadInput(`Two different bots are called ${name}: give each a name of its own.`);
    }
  }
  return entrants;
}

/** An `=` in a command, or in the path of a file, is part of that. */
function nameAndBot(operand: string): { name: string; bot: string } {
  const equals = operand.indexOf("=");
  if (equals < 0 || operand.startsWith("run:") || existsSync(operand)) return { name: operand, bot: operand };
  const [name, bot] = [operand.slice(0, equals), operand.slice(equals + 1)];
  if (!name.trim() || !bot) throw new BadInput(`${operand} needs a name before its = and a bot after it.`);
  return { name, bot };
}
