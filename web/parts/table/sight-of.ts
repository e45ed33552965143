import type { Game, Position } from "../../../domain/game.ts";
import { seenBy } from "../../../domain/views/sight.ts";
import { type Names, view } from "../../../domain/views/view.ts";
import type { Sight } from "./source.ts";

/** What `seat` sees of a game that runs in this browser. The position's events are all those since `start`. */
export const sightOf = (position: Position, seat: number | null, names: Names, start: Game): Sight => ({
  ...seenBy(seat, position, names),
  start: view(start, seat, names),
});
