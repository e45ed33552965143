// What the bridge prints: a line for each game on standard output, and all else on standard error.
import type { GameView } from "../../client/index.ts";
import { printable } from "../../domain/printable.ts";
import { jsonLine } from "../io/print.ts";

export const note = (text: string): void => void process.stderr.write(`${printable(text)}\n`);

export function gameLine({ id, url, status, seats, winners, you }: GameView, asJson: boolean): string {
  const seat = you?.seat ?? -1;
  const outcome = winners.includes(seat) ? "won" : "lost";
  const result = status === "finished" ? outcome : "abandoned";
  if (asJson) return jsonLine({ id, url, result, seat, scores: seats.map(({ score }) => score), winners });
  const scores = seats.flatMap(({ name, score }) => (name === null ? [] : `${name} ${score}`));
  return `${printable(`${result} ${url} (${scores.join(", ")})`)}\n`;
}
