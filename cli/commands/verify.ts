import { styleText } from "node:util";
import { type Command, InvalidArgumentError } from "commander";
import { printable } from "../../domain/printable.ts";
import { counted, jsonLine, print } from "../io/print.ts";
import { inputName } from "../io/read-input.ts";
import { type JsonOption, jsonOption } from "../options.ts";
import { BadInput } from "../user-error.ts";

export function addVerify(program: Command): void {
  program
    .command("verify")
    .description("Check exported games offline: the chain, every shuffle and every move.")
    .argument("<file...>", "files of one game or many; - is standard input")
    .option("--head <hash>", "for a file of one game: its chain's last entry, from a source that you trust", hash)
    .addOption(jsonOption())
    .addHelpText("after", "\nExit code: 0 sound, 1 unsound, 2 unreadable or bad usage. The highest counts.")
    .action(run);
}

function hash(text: string): string {
  if (!/^[0-9a-f]{64}$/i.test(text.trim())) throw new InvalidArgumentError("Expected 64 hexadecimal digits.");
  return text;
}

async function run(files: string[], { head, json }: JsonOption & { head?: string }): Promise<void> {
  const { EXIT_CODES, verdictsOn } = await import("../verify-input.ts");
  let worst = 0;
  for (const file of files) {
    for await (const { label, number, result } of verdictsOn(file, { head })) {
      if (head && number !== null) {
        throw new BadInput(
          `--head fits one game, and ${inputName(file)} holds several. Without it, each head is shown.`,
        );
      }
      worst = Math.max(worst, EXIT_CODES[result.verdict]);
      const place = { file, ...(number !== null && { game: number }) };
      if (result.verdict === "sound") {
        const { id, status, events } = result.document;
        const moves = result.positions.at(-1)?.game.moves ?? 0;
        const facts = {
          ...place,
          verdict: result.verdict,
          id,
          status,
          events: events.length,
          moves,
          head: result.head,
        };
        const summary = `${status} after ${counted(moves, "move")}. Names are not part of the proof. Head: ${result.head}`;
        await print(json ? jsonLine(facts) : `${printable(label)} is ${styleText("green", "sound")}: ${summary}\n`);
      } else if (json) await print(jsonLine({ ...place, ...result }));
      else if (result.verdict === "unsound") await print(`${styleText("red", printable(result.reason))}\n`);
      else console.error(printable(result.reason));
    }
  }
  process.exitCode = worst;
}
