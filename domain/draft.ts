import type { Fact, GameEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Game } from "./game.ts";

/** One command's work in progress. Each event takes effect at once, so the next rule sees the game as it then is. */
export interface Draft {
  game: Game;
  readonly events: GameEvent[];
  readonly at: string;
}

export function record(draft: Draft, fact: Fact): void {
  const event: GameEvent = { version: draft.game.version + 1, at: draft.at, ...fact };
  draft.events.push(event);
  draft.game = evolve(draft.game, event);
}
