// A command that changes nothing leaves no item in the log to hold its idempotency key. A receipt holds it instead,
// so that a late retry cannot change the game after all.
import * as z from "zod";
import type { Idempotency } from "./log-item.ts";
import type { Key, StateTable } from "./state-table.ts";

const Receipt = z.object({ body: z.string(), version: z.int() });
type Receipt = z.infer<typeof Receipt>;

const receiptKey = (gameId: string, key: string): Key => ({ pk: `game#${gameId}`, sk: `receipt#${key}` });

export function createReceipts(state: StateTable) {
  return {
    find: async (gameId: string, key: string): Promise<Receipt | undefined> =>
      (await state.get(receiptKey(gameId, key), Receipt))?.data,

    /** False when the key already has a receipt. */
    keep: async (gameId: string, { key, body }: Idempotency, version: number): Promise<boolean> =>
      (await state.replace(receiptKey(gameId, key), null, { body, version })) !== null,
  };
}
