import * as z from "zod";
import { StoreUnavailable } from "./dynamo.ts";
import type { Idempotency } from "./log-item.ts";
import { playerPartition } from "./players.ts";
import type { Key, StateTable } from "./state-table.ts";

const Message = z.object({
  number: z.int(),
  playerId: z.string(),
  /** Null once its author's account is deleted. The row stays, so that its number is never used again. */
  text: z.string().nullable(),
  at: z.string(),
  idempotency: z.object({ key: z.string(), body: z.string() }).optional(),
});
export type Message = z.infer<typeof Message>;

export const chatOf = (gameId: string) => `chat#${gameId}`;

const placeOf = (number: number) => String(number).padStart(10, "0");
const messageKey = (gameId: string, number: number): Key => ({ pk: chatOf(gameId), sk: placeOf(number) });

/** A retry is recognised among this many of a game's latest messages. */
export const RETRY_WINDOW = 20;

export function createChat(state: StateTable) {
  return {
    /** Returns the new message, or the earlier one that has the same key. */
    async post(gameId: string, playerId: string, text: string, idempotency?: Idempotency): Promise<Message> {
      // Written first, so that deleting the account finds every chat that it spoke in.
      await state.put({ pk: playerPartition(playerId), sk: chatOf(gameId) }, gameId);
      for (let attempt = 0; attempt < 50; attempt++) {
        const latest = await state.list(chatOf(gameId), { prefix: "", descending: true }, Message, RETRY_WINDOW);
        const earlier = idempotency && latest.find(({ data }) => data.idempotency?.key === idempotency.key);
        if (earlier) return earlier.data;
        const number = (latest[0]?.data.number ?? 0) + 1;
        const message = { number, playerId, text, at: new Date().toISOString(), idempotency };
        if (await state.replace(messageKey(gameId, number), null, message)) return message;
      }
      throw new StoreUnavailable("The chat is being written to by too many requests at once");
    },

    get: async (gameId: string, number: number) => (await state.get(messageKey(gameId, number), Message))?.data,

    async after(gameId: string, number: number, limit: number): Promise<Message[]> {
      const rows = await state.list(chatOf(gameId), { prefix: "", after: placeOf(number) }, Message, limit);
      return rows.map(({ data }) => data);
    },

    async eraseAllBy(playerId: string): Promise<void> {
      for await (const spokeIn of state.rows(playerPartition(playerId), { prefix: chatOf("") }, z.string())) {
        for await (const row of state.rows(chatOf(spokeIn.data), { prefix: "" }, Message)) {
          const { number, at } = row.data;
          if (row.data.playerId === playerId) await state.put(row, { number, playerId, text: null, at });
        }
        await state.delete(spokeIn);
      }
    },
  };
}
