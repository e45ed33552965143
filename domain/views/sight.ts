import type { Position } from "../game.ts";
import { redact, type SeenEvent } from "./redact.ts";
import { type Names, view } from "./view.ts";
import type { TableView } from "./view-schema.ts";

/** A position as one seat sees it. It is all that a bot or an analysis is told. */
export interface Sight {
  view: TableView;
  /** The game's events so far. */
  events: readonly SeenEvent[];
}

/** The events may reach beyond the game, as in a replay. The seat is shown none of those. */
export const seenBy = (seat: number | null, { game, events }: Position, names?: Names) => ({
  view: view(game, seat, names),
  events: events.filter(({ version }) => version <= game.version).map((event) => redact(event, seat)),
});
