import type { Command } from "commander";
import { jsonOption, wholeNumber } from "../options.ts";
import type { PrintReviewOptions } from "../replay/print-review.ts";

export function addReview(program: Command): void {
  program
    .command("review")
    .description("Verify an exported game, and show one seat's clearest mistakes.")
    .argument("<file>", "an export; - is standard input")
    .requiredOption("--seat <s>", "the seat to review, from 0", wholeNumber)
    .option("--game <n>", "in a file of many games, the one to review, from 1", wholeNumber)
    .addOption(jsonOption())
    .addHelpText("after", "\nTo see the table before a mistake: help-game replay FILE --seat S --move N")
    .action(async (file: string, options: PrintReviewOptions) =>
      (await import("../replay/print-review.ts")).printReview(file, options),
    );
}
