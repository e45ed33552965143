// A command that changes nothing leaves no item in the log to hold its idempotency key. A receipt holds it instead,
// so that a late retry cannot change the game after all.
import * as z from "zod";
import { inSeconds } from "../platform/clock.ts";
import type { Idempotency } from "../platform/idempotency.ts";
import type { Services } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";
import type { StoredGame } from "./log/stored-game.ts";

export const RECEIPT_DAYS = 7;

const Receipt = z.object({ body: z.string(), version: z.int() });

const receiptKey = (gameId: string, key: string): Key => ({ pk: `game#${gameId}`, sk: `receipt#${key}` });

export const findReceipt = async ({ state }: Services, gameId: string, key: string) =>
  (await state.get(receiptKey(gameId, key), Receipt))?.data;

/** False when the key already has a receipt. */
export async function keepReceipt({ state }: Services, { id, game }: StoredGame, { key, body }: Idempotency) {
  const expires = new Date(inSeconds(RECEIPT_DAYS * 86_400));
  return (await state.replace(receiptKey(id, key), null, { body, version: game.version }, expires)) !== null;
}
