// The standings as a file for spreadsheets (RFC 4180).
import type { Standing } from "./season-view.ts";

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = "\ufeff";

/** A spreadsheet takes a cell that begins like this for a formula or a number, even in quotes. */
const NOT_TEXT = /^[\s\p{Cf}]*[=+\-@＝＋－＠\d.,($€]/u;

/** A spreadsheet that splits at another separator than ours begins a new cell inside the name. */
const FORMULA_AFTER_SEPARATOR = /([,;\t])(?=[\s"]*[=+\-@＝＋－＠])/gu;

/** An apostrophe marks what follows it as text. */
function textCell(text: string): string {
  const marked = (NOT_TEXT.test(text) ? `'${text}` : text).replace(FORMULA_AFTER_SEPARATOR, "$1'");
  return `"${marked.replaceAll('"', '""')}"`;
}

/** Where the separator is a semicolon, as in Germany, the decimal mark is a comma. */
export function standingsCsv(standings: Standing[], separator: "," | ";"): string {
  const decimal = (value: number) => String(Number(value.toFixed(2))).replace(".", separator === ";" ? "," : ".");
  const rows = standings.map(({ rank, name, games, points, score }) => [
    rank,
    textCell(name),
    games,
    decimal(points),
    score,
  ]);
  const lines = [["rank", "name", "games", "points", "score"], ...rows].map((cells) => `${cells.join(separator)}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}
