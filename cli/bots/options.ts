// What the commands that take a bot have in common.
import { InvalidArgumentError, Option } from "commander";

export const BOT_KINDS = "easy, normal, hard, hard:PLAYOUTS, the path of a module, or run:COMMAND";

const MAX_MOVE_SECONDS = 86_400;

export const moveSecondsOption = () =>
  new Option("--move-seconds <seconds>", "how long a program may take for a move; its first gets 30 more")
    .argParser(seconds)
    .default(10);

function seconds(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0 && Number(text) <= MAX_MOVE_SECONDS) return Number(text);
  throw new InvalidArgumentError(`Expected a number of seconds above 0, and at most ${MAX_MOVE_SECONDS}.`);
}
