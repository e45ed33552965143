// A program that reads an export and writes it back may spell its times differently. Python turns
// "2030-01-01T00:00:00.120Z" into "2030-01-01T00:00:00.120000+00:00". The chain is over the first spelling.
import * as z from "zod";

const WithOffset = z.iso.datetime({ offset: true });

/** Rewrites an RFC 3339 time that falls on a whole millisecond. Anything else stays, and the schema refuses it. */
function inUtc(time: unknown): unknown {
  if (typeof time !== "string" || /T[\d:]{8}\.\d{3}Z$/.test(time)) return time;
  const standard = time
    .toUpperCase()
    .replace(" ", "T")
    .replace(/([+-]\d\d)(\d\d)$/, "$1:$2");
  if (!WithOffset.safeParse(standard).success || /\.\d{3}0*[1-9]/.test(standard)) return time;
  return new Date(standard).toISOString();
}

/** The event with `at` and `deadline` in UTC with three decimals. It has not been checked yet, and may be anything. */
export function withTimesInUtc(event: unknown): unknown {
  let result = event;
  for (const field of ["at", "deadline"]) {
    const given: unknown = Object(event)[field];
    const time = inUtc(given);
    if (typeof time === "string" && time !== given) result = { ...Object(result), [field]: time };
  }
  return result;
}
