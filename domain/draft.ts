import type { Fact, GameEvent } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Game } from "./game.ts";

/** A command that is being decided. Each event takes effect at once, so that the next rule sees its result. */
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
