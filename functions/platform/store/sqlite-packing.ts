// An item's attributes as one short text. Items are too small for zlib to pay, and a move has no time for it.
// Instead each frequent phrase becomes one control character, which JSON text never holds.
import type { Item } from "./port.ts";

const MAX_PHRASES = 31;

/** Bytes are written as a list of one base64 text, since no other attribute is a list. */
type Json = Record<string, string | number | boolean | [string]>;

export function createPacking(phrases: string[]) {
  if (phrases.length > MAX_PHRASES) throw new RangeError(`There is room for ${MAX_PHRASES} phrases`);
  const codes = new Map(phrases.map((phrase, index) => [phrase, String.fromCharCode(index + 1)]));
  const longestFirst = phrases.toSorted((one, other) => other.length - one.length);
  const anyPhrase = new RegExp(longestFirst.map((phrase) => phrase.replace(/\W/g, "\\$&")).join("|"), "g");
  const anyCode = new RegExp(`[${[...codes.values()].join("")}]`, "g");

  return {
    pack(item: Item, leftOut: string[]): string {
      const json: Json = {};
      for (const [name, value] of Object.entries(item)) {
        if (leftOut.includes(name)) continue;
        json[name] = typeof value === "object" ? [Buffer.from(value).toString("base64")] : value;
      }
      return JSON.stringify(json).replace(anyPhrase, (phrase) => codes.get(phrase) ?? phrase);
    },

    /** Adds the attributes to `item`. A damaged text adds none, so that only the readers of this one item fail. */
    unpack(text: string, item: Item): Item {
      let json: Json;
      try {
        json = JSON.parse(text.replace(anyCode, (code) => phrases[code.charCodeAt(0) - 1] ?? code));
      } catch {
        return item;
      }
      for (const name in json) {
        const value = json[name] as Json[string];
        item[name] = typeof value === "object" ? Buffer.from(value[0], "base64") : value;
      }
      return item;
    },
  };
}

export type Packing = ReturnType<typeof createPacking>;
