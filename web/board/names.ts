import type { Seat } from "../../client/index.ts";
import { words } from "../shell/language.ts";

export const botLevels = words(
  { easy: "easy", normal: "normal", hard: "hard", external: "external" },
  { easy: "leicht", normal: "normal", hard: "schwer", external: "extern" },
);

const seatWord = words("Seat", "Platz");

/** A name to put into a sentence, fenced so that right-to-left text cannot reorder the words around it. */
export function nameAt(seats: Pick<Seat, "name">[], seat: number): string {
  const name = seats[seat]?.name ?? `${seatWord()} ${seat + 1}`;
  return /[^ -\u052f]/.test(name) ? `\u2068${name.replace(/\p{Bidi_Control}/gu, "")}\u2069` : name;
}
