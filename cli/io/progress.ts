import { printable } from "../../domain/printable.ts";

export type ShowCount = (label: string, done: number, total?: number) => void;

const REDRAW_MS = 100;
const CLEAR_LINE = "\r\x1b[K";

const canRedraw = () => process.stderr.isTTY && process.env.TERM !== "dumb";

/** Writes a line to standard error, in the place of any progress that stands there. */
export const warn = (text: string): void => console.error((canRedraw() ? CLEAR_LINE : "") + printable(text));

/** Shows one line of progress on a terminal's standard error, and clears it afterwards. Quick work shows none. */
export async function withProgress<Result>(work: (progress: ShowCount) => Promise<Result>): Promise<Result> {
  if (!canRedraw()) return work(() => {});
  let drawnAt = performance.now();
  try {
    return await work((label, done, total) => {
      if (performance.now() - drawnAt < REDRAW_MS) return;
      drawnAt = performance.now();
      process.stderr.write(`${CLEAR_LINE}${label}: ${done}${total === undefined ? "" : ` of ${total}`}`);
    });
  } finally {
    process.stderr.write(CLEAR_LINE);
  }
}
