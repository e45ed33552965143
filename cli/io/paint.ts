const CODES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, magenta: 35, cyan: 36 };

export type Style = keyof typeof CODES;

function hasColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
}

/** Styles text for standard output. */
export const paint = (style: Style, text: string): string =>
  hasColor() ? `\x1b[${CODES[style]}m${text}\x1b[0m` : text;
