// What record.ts has kept of the last release.
import { readFileSync } from "node:fs";
import { verifyFile } from "../fixtures/release/verifier.js";

export const recorded = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/release/${name}.json`, import.meta.url), "utf8"));

/** The last release's own verdict on an export: `{verdict: "sound"}`, or another verdict with its `reason`. */
export function verifyWithLastRelease(document) {
  const { verdict, reason } = verifyFile(JSON.stringify(document));
  return { verdict, reason };
}
