// `help-game moves`: turns files of games into one CSV. It holds one game at a time.
import { stringify } from "csv-stringify/sync";
import { printable } from "../../domain/printable.ts";
import { markedAsText } from "../../domain/spreadsheet.ts";
import { jsonLine, print } from "../io/print.ts";
import { warn, withProgress } from "../io/progress.ts";
import type { JsonOption } from "../options.ts";
import { EXIT_CODES, verdictsOn } from "../verify-input.ts";
import { COLUMNS, rowsOf } from "./rows.ts";

export interface MovesOptions extends JsonOption {
  judge?: boolean;
}

type Row = Record<string, string | number | null>;

/** A site's id may begin with a digit, and must stay as it is to be looked up. A file can hold any other text. */
const idCell = (id: string): string => (/^[a-z\d]{16,}$/i.test(id) ? id : textCell(id));

const textCell = (text: string): string => markedAsText(printable(text));

export function csvLine(row: Row): string {
  const { game, player, name } = row;
  const texts = { game: idCell(`${game}`), player: idCell(`${player}`), name: textCell(`${name}`) };
  // A semicolon is quoted too, since some spreadsheets split at either separator.
  return stringify([Object.values({ ...row, ...texts })], { quoted_match: ";" });
}

export async function printMoves(files: string[], { judge, json }: MovesOptions): Promise<void> {
  // Without the byte order mark, Excel does not read the file as UTF-8.
  const header = stringify([judge ? [...COLUMNS, "loss"] : COLUMNS], { bom: true });
  if (!json && !(await print(header))) return;
  let games = 0;
  await withProgress(async (progress) => {
    for (const file of files) {
      for await (const { result } of verdictsOn(file)) {
        games += 1;
        if (result.verdict !== "sound") {
          warn(result.reason);
          process.exitCode = Math.max(Number(process.exitCode ?? 0), EXIT_CODES[result.verdict]);
          continue;
        }
        for (const row of rowsOf(result.document, judge)) {
          if (!(await print(json ? jsonLine(row) : csvLine(row)))) return;
          if (!process.stdout.isTTY) progress(`Game ${games}, move`, row.move + 1);
        }
      }
    }
  });
}
