// The standings as a file for spreadsheets (RFC 4180).
import { stringify } from "csv-stringify/sync";
import { markedAsText } from "../../domain/spreadsheet.ts";
import type { Standing } from "./season-view.ts";

/** Where the separator is a semicolon, as in Germany, the decimal mark is a comma. */
export function standingsCsv(standings: Standing[], separator: "," | ";"): string {
  return stringify(standings, {
    // Without it, Excel does not read the file as UTF-8.
    bom: true,
    header: true,
    columns: ["rank", "name", "games", "points", "score", "playerId"],
    delimiter: separator,
    record_delimiter: "windows",
    cast: {
      number: (value) => String(Number(value.toFixed(2))).replace(".", separator === ";" ? "," : "."),
      string: (text, { header, column }) =>
        header || column === "playerId" ? text : { value: markedAsText(text), quoted: true },
    },
  });
}
