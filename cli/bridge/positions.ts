// Turns what the site says of a game into what a bot is told of it.
import type { Client, GameEvent, GameView } from "../../client/index.ts";
import type { GameEvent as StoredEvent } from "../../domain/events.ts";
import { redact, type SeenEvent, WHO_SEES } from "../../domain/views/redact.ts";
import type { Position } from "../bots/loaded-bot.ts";

/** Once a game is over, the site shows every card in its events. A later release may have types that are new to us. */
const asSeenInPlay = (event: GameEvent, { you }: GameView): SeenEvent =>
  event.type in WHO_SEES ? redact(event as StoredEvent, you?.seat ?? null) : (event as SeenEvent);

export function trackPositions(client: Pick<Client, "events">) {
  /** What the bot was last given of each game, and how often the game has gone back to a backup. */
  const told = new Map<string, { events: readonly GameEvent[]; restores: number }>();

  /** A bot cannot take events back. So a game that has gone back to a backup is a new one to it. */
  function during(view: GameView, events: readonly GameEvent[]): Position {
    const before = told.get(view.id) ?? { events: [], restores: 0 };
    const goesOn = before.events.every(({ at }, index) => events[index]?.at === at);
    const restores = before.restores + (goesOn ? 0 : 1);
    told.set(view.id, { events, restores });
    const game = `${view.id}-${view.you?.seat}${restores > 0 ? `-${restores}` : ""}`;
    return { game, view, events: events.map((event) => asSeenInPlay(event, view)) };
  }

  return {
    during,

    async atEnd(view: GameView, signal: AbortSignal): Promise<Position> {
      const events = [...(told.get(view.id)?.events ?? [])];
      const after = events.at(-1)?.version;
      for await (const event of client.events(view.id, { signal, after, limit: 100 })) events.push(event);
      const position = during(view, events);
      told.delete(view.id);
      return position;
    },
  };
}
