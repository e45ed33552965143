import canonicalize from "canonicalize";
import { sha256Hex } from "./shuffle.ts";

/** A value's RFC 8785 text: the same whatever the order of its keys. */
export const canonicalJson = canonicalize as unknown as (value: unknown) => string;

/** One hash per event, each over the one before it and the event's canonical text. */
export function chainOf(events: readonly unknown[], previous = ""): string[] {
  let head = previous;
  return events.map((event) => {
    head = sha256Hex(head + canonicalJson(event));
    return head;
  });
}
