// What `backup`, `restore` and `rebuild` print when they are done.
import { printable } from "../../domain/printable.ts";
import { counted, jsonLine, print } from "../io/print.ts";
import type { JsonOption } from "../options.ts";
import type { Damaged } from "./damaged-games.ts";
import type { Footer } from "./format.ts";

/** This exit code tells a script that the work is done, although some games are damaged. */
const DONE_WITH_DAMAGE = 3;

export const countsInWords = ({ log, state }: Footer["counts"]): string =>
  `${counted(log, "log item")} and ${counted(state, "state row")}`;

/** Names each damaged game on standard error. Then it prints the sentence, or with `--json` the result. */
export async function report(
  { damaged, ...result }: { damaged: Damaged },
  sentence: string,
  { json }: JsonOption,
  write: (text: string) => unknown = print,
): Promise<void> {
  for (const fault of damaged.values()) console.error(printable(`${fault}. An earlier backup may hold it whole.`));
  if (damaged.size > 0) process.exitCode = DONE_WITH_DAMAGE;
  await write(
    json ? jsonLine({ ...result, ...(damaged.size > 0 && { damaged: [...damaged.keys()] }) }) : `${sentence}\n`,
  );
}
