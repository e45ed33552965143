import { canonicalJson } from "../../domain/chain.ts";
import { derivedId, randomId } from "../ids.ts";
import type { Idempotency } from "../store/log-item.ts";
import type { Writer } from "../store/stored-game.ts";
import type { Token } from "../store/tokens.ts";
import type { Call } from "./operation.ts";
import { invalid, Problem } from "./problems.ts";

export const MAX_KEY_LENGTH = 255;

/** The caller as the log records them. A key is hashed with its player and path, so it counts for these alone. */
export function writerOf({ caller, path, body, header }: Call<Token>): Writer {
  const sent = header("idempotency-key");
  if (sent === undefined) return { actor: caller.playerId };
  const key = sent.replace(/^"(.*)"$/, "$1"); // The IETF draft writes the value in quotes.
  if (key.length === 0 || key.length > MAX_KEY_LENGTH) {
    throw invalid("/Idempotency-Key", `An Idempotency-Key has 1 to ${MAX_KEY_LENGTH} characters`);
  }
  const idempotency = {
    key: derivedId([caller.secret, path, key]),
    body: derivedId([caller.secret, canonicalJson(body ?? {})], 12),
  };
  return { actor: caller.playerId, idempotency };
}

/** Whether `earlier` is this very request. The same key with another body is refused. */
export function isRetryOf({ idempotency }: Writer, earlier: Idempotency | undefined): boolean {
  if (!idempotency || idempotency.key !== earlier?.key) return false;
  if (idempotency.body === earlier.body) return true;
  throw new Problem("idempotency-key-reused", "This Idempotency-Key was already used with another body");
}

/** With a key, a retry arrives at the same id, and finds its own game there. */
export const newGameId = ({ idempotency }: Writer): string =>
  idempotency ? derivedId(["game", idempotency.key]) : randomId();
