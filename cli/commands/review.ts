import type { Command } from "commander";
import { type JsonOption, jsonOption, wholeNumber } from "../options.ts";

export function addReview(program: Command): void {
  program
    .command("review")
    .description("Verify an exported game, and show one seat's clearest mistakes.")
    .argument("<file>", "an export; - is standard input")
    .requiredOption("--seat <s>", "the seat to review, from 0", wholeNumber)
    .addOption(jsonOption())
    .addHelpText("after", "\nTo see the table before a mistake: help-game replay FILE --seat S --move N")
    .action(async (file: string, options: JsonOption & { seat: number }) =>
      (await import("../replay/print-review.ts")).printReview(file, options),
    );
}
