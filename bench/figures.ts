export function quantile(values: number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))] ?? Number.NaN;
}

export const median = (values: number[]) => quantile(values, 0.5);

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const mean = (values: number[]) => sum(values) / values.length;

/** Three significant digits, which is more than any of these measurements can claim. */
export const figure = (value: number) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

/** Prints a Markdown table. */
export function report(title: string, head: string[], rows: (string | number)[][]): void {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  console.log([`\n## ${title}\n`, line(head), `|${"---|".repeat(head.length)}`, ...rows.map(line)].join("\n"));
}
