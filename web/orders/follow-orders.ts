// The player's standing orders in one game. The events do not say which moves the orders made, so the service is asked.
import { signal } from "@preact/signals";
import type { Client, GameEvent, GameView, Schemas } from "../../client/index.ts";
import { hasCompany } from "../board/table.ts";
import { isOwnMove } from "../table/lines.ts";

export function followOrders(id: string) {
  /** Undefined where the page offers none: before the deal, to a spectator, and alone with bots. */
  const current = signal<Schemas["Orders"] | undefined>(undefined);
  const played = signal<number[]>([]);
  let readUpTo: number | undefined;
  let mayHavePlayed = false;
  let changes = 0;

  /** Reads the orders, and which of `events` they made. Another device may have changed them. */
  async function read(client: Client, view: GameView, events: GameEvent[], signal: AbortSignal): Promise<void> {
    if (view.round === 0 || !hasCompany(view)) return;
    const changesBefore = changes;
    const after = readUpTo ?? (events[0]?.version ?? view.version) - 1;
    const { played: versions, ...orders } = await client.getOrders(id, { after, signal });
    readUpTo = view.version;
    played.value = [...new Set([...played.peek(), ...versions])];
    // A change that was made meanwhile is newer than this answer.
    if (changes !== changesBefore) return;
    current.value = orders;
    mayHavePlayed = orders.routine;
  }

  /** Like `read`, but only if the orders may have made one of these events. */
  async function keepUp(client: Client, view: GameView, news: GameEvent[], signal: AbortSignal): Promise<void> {
    const hasOwnMove = news.some((event) => isOwnMove(event, view));
    if (readUpTo === undefined || (mayHavePlayed && hasOwnMove)) await read(client, view, news, signal);
  }

  async function set(client: Client, orders: Schemas["Orders"]): Promise<void> {
    // Their first move can arrive before the answer does.
    mayHavePlayed = true;
    changes += 1;
    current.value = await client.setOrders(id, orders);
    changes += 1;
  }

  return { current, played, read, keepUp, set };
}

export type FollowedOrders = ReturnType<typeof followOrders>;
