import { availableParallelism } from "node:os";
import { type Command, InvalidArgumentError, Option } from "commander";
import { MAX_SEATS, MIN_SEATS } from "../../domain/rules/cards.ts";
import { DEFAULT_RULES, RULE_OPTION_KEYS, RULE_OPTIONS, type RuleOption } from "../../domain/rules/options.ts";
import type { ArenaOptions } from "../arena/arena.ts";
import { BOT_KINDS, moveSecondsOption } from "../bots/options.ts";
import { jsonOption, upTo } from "../options.ts";

export function addArena(program: Command): void {
  const arena = program
    .command("arena")
    .description("Play bots against each other, and measure their shares of the wins.")
    .argument("<bot...>", `3 to 50 of: ${BOT_KINDS}. NAME=BOT names one`)
    .option("--games <count>", "how many in all, rounded up (default: 300 for each bot)", upTo(1_000_000))
    .option("--seed <text>", "fixes the deals and the bots' chance (default: a random one)", seedText)
    .option("--points <count>", "the points that win a game", upTo(10), DEFAULT_RULES.pointsToWin);
  for (const key of RULE_OPTION_KEYS) arena.option(flagOf(key), RULE_OPTIONS[key].meaning);
  arena
    .option("--league", "rank the bots, with a new deal for every game; more than five bots imply it")
    .addOption(
      new Option("--seats <count>", "play a league at tables of this size (default: 4)")
        .argParser(seatCount)
        .implies({ league: true }),
    )
    .option("--out <file>", "also write each game's export, one a line; - is standard output")
    .addOption(moveSecondsOption())
    .option("--threads <count>", "how many games run at once", upTo(256), availableParallelism())
    .addOption(jsonOption())
    .action(async (bots: string[], options: ArenaOptions) =>
      (await import("../arena/arena.ts")).runArena(bots, options),
    );
}

/** The option `losersOpen` has the flag `--losers-open`. */
const flagOf = (key: RuleOption) => `--${key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** The arena appends each deal's number to the seed, and the result must still be short enough for the API. */
function seedText(text: string): string {
  if (text.length > 200) throw new InvalidArgumentError("Expected at most 200 characters.");
  return text;
}

function seatCount(text: string): number {
  if (/^\d$/.test(text) && Number(text) >= MIN_SEATS && Number(text) <= MAX_SEATS) return Number(text);
  throw new InvalidArgumentError(`Expected a whole number from ${MIN_SEATS} to ${MAX_SEATS}.`);
}
