// The reader is spoken to as "you", which changes the pronouns and the verbs of a sentence.
import { words } from "../shell/language.ts";
import { nameAt } from "./names.ts";
import type { Table } from "./table.ts";

export interface Person {
  isYou: boolean;
  /** At the start of a sentence. */
  opening: string;
  subject: string;
  object: string;
  dative: string;
}

const YOU = words(
  { opening: "You", subject: "you", object: "you", dative: "you" },
  { opening: "Du", subject: "du", object: "dich", dative: "dir" },
);

export const named = (name: string): Person => ({
  isYou: false,
  opening: name,
  subject: name,
  object: name,
  dative: name,
});

/** `you` is the reader's seat, if they have one. */
export const personAt = (seats: Table["seats"], seat: number, you: number | undefined): Person =>
  seat === you ? { isYou: true, ...YOU() } : named(nameAt(seats, seat));

export const verb = (who: Person, third: string, second: string): string => (who.isYou ? second : third);

/** The start of a sentence: `does(who, "plays", "play")` is "North plays" or "You play". */
export const does = (who: Person, third: string, second: string): string =>
  `${who.opening} ${verb(who, third, second)}`;
