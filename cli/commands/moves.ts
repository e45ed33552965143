import type { Command } from "commander";
import type { MovesOptions } from "../moves/print-moves.ts";
import { jsonOption } from "../options.ts";

const COLUMNS = `
Columns:
  game, move, round     the game's id, the number of moves before this one, and the round from 1
  seat, player, name    whose move it was; in the arena's games, player is the entrant's name too
  step, row, hand       the position before the move; x4 in the row is an X that counts 4
  type, card, position  the move
  by                    player (also a program or autoplay), house, standIn or clock
  share                 the seat's share of the win at the end; empty if the game was abandoned
  loss                  with --judge: the share of the win that the move gave away; empty if it cannot be judged

A name that a spreadsheet would take for a formula or a number gets an apostrophe before it, but not with --json.
A game that is not sound is named on standard error, and gives no rows. The exit code is that of verify.`;

export function addMoves(program: Command): void {
  program
    .command("moves")
    .description("Verify exported games, and write CSV with one row for each move.")
    .argument("<file...>", "files of one game or many; - is standard input")
    .option("--judge", "add what each move lost, which takes a search for each")
    .addOption(jsonOption())
    .addHelpText("after", COLUMNS)
    .action(async (files: string[], options: MovesOptions) =>
      (await import("../moves/print-moves.ts")).printMoves(files, options),
    );
}
