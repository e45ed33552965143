// Who is told what, when a game has moved on.
import type { GameEvent } from "../../domain/events.ts";
import type { Game } from "../../domain/game.ts";
import { isOver, playerIds } from "../../domain/seats.ts";

/** Something that one player should hear of. */
export interface Notice {
  type: "game.started" | "game.turn" | "game.reminder" | "game.chat" | "game.rematch" | "game.ended";
  playerId: string;
  /** With the game and the type, it names the occasion: the same notice raised twice is delivered once. */
  occasion: string;
  chat?: { playerId: string; text: string };
}

/** The notices for all players. A turn's notice depends on its player's autoplay, and is raised in reconcile.ts. */
export function noticesOf(game: Game, events: GameEvent[]): Notice[] {
  const happened = (type: GameEvent["type"]) => events.some((event) => event.type === type);
  const tell = (type: Notice["type"], ids: string[]) => ids.map((playerId) => ({ type, playerId, occasion: "" }));
  const invited = game.seats.flatMap((seat) => seat.heldFor ?? []);
  return [
    ...(happened("gameCreated") && !isOver(game) ? tell("game.rematch", invited) : []),
    ...(happened("gameStarted") ? tell("game.started", playerIds(game)) : []),
    ...(happened("gameEnded") || happened("gameAbandoned") ? tell("game.ended", playerIds(game)) : []),
  ];
}
