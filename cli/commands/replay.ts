import { type Command, Option } from "commander";
import { jsonOption, wholeNumber } from "../options.ts";
import type { ReplayOptions } from "../replay/replay.ts";

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("Verify an exported game, and show it move by move.")
    .argument("<file>", "an export; - is standard input")
    .option("--game <n>", "in a file of many games, the one to show, from 1", wholeNumber)
    .option("--move <n>", "only the table after n moves; 0 is the deal", wholeNumber)
    .option("--seat <s>", "only what this seat could see, from 0 (default: all hands open)", wholeNumber)
    .addOption(new Option("--transcript", "the whole game in words").conflicts(["move", "seat"]))
    .addOption(jsonOption())
    .addHelpText("after", "\nOn a terminal: ← → step, ↑ ↓ go by round, Home and End jump, q quits.")
    .action(async (file: string, options: ReplayOptions) =>
      (await import("../replay/replay.ts")).replay(file, options),
    );
}
