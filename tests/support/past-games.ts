// Games of long ago, written straight into one player's inbox.
import { inboxOf, listRowsOf } from "../../functions/lists/list-rows.ts";
import { playGame } from "./games.ts";

const { game } = playGame(1, { seats: 3 });

/** The player has seat 0. A mate is an id, or what sets their seat apart. The higher `age`, the older the game. */
export function pastGame(playerId, age, mates, { winners = [0], own = {}, ...changes } = {}) {
  const occupants = [
    { playerId, ...own },
    ...mates.map((mate) => (typeof mate === "string" ? { playerId: mate } : mate)),
  ];
  const seats = occupants.map((occupant) => ({ ...game.seats[0], ...occupant }));
  const updatedAt = new Date(Date.now() - 86_400_000 - age * 60_000).toISOString();
  const rows = listRowsOf(`game${age}`, { ...game, seats, winners, updatedAt, ...changes });
  return rows.find(({ pk }) => pk === inboxOf(playerId));
}
