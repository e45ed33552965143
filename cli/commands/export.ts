import type { Command } from "commander";
import type { ExportOptions } from "../export.ts";
import { jsonOption } from "../options.ts";

export function addExport(program: Command): void {
  program
    .command("export")
    .description("Fetch a game that is over, or a season's finished games, from a site. HELP_TOKEN says who you are.")
    .argument("[game]", "a game's id or link, or a club's link")
    .option("--season <id>", "with a club's link: the season's id or name (default: the latest)")
    .option("--all", "all of your games, into a folder")
    .option("--url <url>", "the server (default: the link's, HELP_URL or http://127.0.0.1:3000)")
    .option("--out <path>", "the file (default: -, standard output), or with --all the folder (default: help-games)")
    .option("--text", "a transcript in words")
    .addOption(jsonOption())
    .action(async (game: string | undefined, options: ExportOptions) =>
      (await import("../export.ts")).download(game, options),
    );
}
