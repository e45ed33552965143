import * as z from "zod";
import type { StateTable } from "../store/state-table.ts";

const KEY = { pk: "service", sk: "vapid" };

const KeyPair = z.object({ publicKey: z.string(), privateKey: z.string() });
type KeyPair = z.infer<typeof KeyPair>;

const known = new WeakMap<StateTable, KeyPair>();

/** The service's VAPID pair, made on first use. It never changes: every subscription is bound to it. */
export async function pushKeys(state: StateTable): Promise<KeyPair> {
  const cached = known.get(state);
  if (cached) return cached;
  const row =
    (await state.get(KEY, KeyPair)) ?? (await state.replace(KEY, null, (await import("web-push")).generateVAPIDKeys()));
  if (row) known.set(state, row.data);
  return row?.data ?? pushKeys(state);
}
