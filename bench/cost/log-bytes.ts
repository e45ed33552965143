// What CloudWatch Logs ingests, with the lines that AWS itself writes.
import { randomUUID } from "node:crypto";
import { sum } from "../figures.ts";

const BYTES_PER_EVENT = 26;

export const logBytes = (lines: string[]) => sum(lines.map((line) => Buffer.byteLength(line) + BYTES_PER_EVENT));

export function platformLines(ms: number, megabytes: number): string[] {
  const id = `RequestId: ${randomUUID()}`;
  const durations = `Duration: ${ms.toFixed(2)} ms\tBilled Duration: ${Math.ceil(ms)} ms`;
  const memory = `Memory Size: ${megabytes} MB\tMax Memory Used: 100 MB`;
  return [`START ${id} Version: $LATEST\n`, `END ${id}\n`, `REPORT ${id}\t${durations}\t${memory}\t\n`];
}

/** The gateway writes a dash for a variable without a value. */
export const accessLine = (format: string, values: Record<string, string | number | undefined>) =>
  format.replace(/\$context\.([\w.]+)/g, (_, name: string) => String(values[name] ?? "-"));
