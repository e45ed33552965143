import { canonicalJson } from "../../../domain/chain.ts";
import type { Caller } from "../caller.ts";
import type { Idempotency } from "../idempotency.ts";
import { derivedId } from "../ids.ts";
import { invalid } from "../problems.ts";
import type { Call } from "./operation.ts";

export const MAX_KEY_LENGTH = 255;

/** A key is hashed with its player and path, so it counts for these alone. */
export function idempotencyOf({ caller, path, body, header }: Call<Caller>): Idempotency | undefined {
  const sent = header("idempotency-key");
  if (sent === undefined) return undefined;
  const key = sent.replace(/^"(.*)"$/, "$1"); // The IETF draft writes the value in quotes.
  if (key.length === 0 || key.length > MAX_KEY_LENGTH) {
    throw invalid("/Idempotency-Key", `An Idempotency-Key has 1 to ${MAX_KEY_LENGTH} characters`);
  }
  return {
    key: derivedId([caller.secret, path, key]),
    body: derivedId([caller.secret, canonicalJson(body ?? {})], 12),
  };
}
