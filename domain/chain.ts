// The hash chain, which makes any later change to a game's events visible.
import { stringify } from "safe-stable-stringify";
import { sha256Hex } from "./hashes.ts";

/** A JSON value's RFC 8785 text: what `JSON.stringify` writes, with the keys sorted by UTF-16 code units. */
export const canonicalJson = (value: unknown): string => stringify(value) ?? "";

/** Returns one hash for each event. It covers the hash before it and the event's canonical text. */
export function chainOf(events: readonly unknown[], previous = ""): string[] {
  let head = previous;
  return events.map((event) => {
    head = sha256Hex(head + canonicalJson(event));
    return head;
  });
}
