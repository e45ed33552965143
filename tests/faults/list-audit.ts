// The inboxes and the lobby in short lines: as the log implies them, and as the service shows them.
import { fold } from "../../domain/evolve.ts";
import { allItems, apiAt } from "../support/api.ts";

// An unfiltered inbox shows a game once, which would hide a stale row in a later section.
const STATUSES = ["waiting", "playing", "finished"];

const seatsOf = (seats) => seats.map(({ playerId }) => playerId ?? "-").join(",");

const eventsOf = (items) =>
  items.flatMap(({ version, at, events }) => events.map((fact, index) => ({ version: version + index, at, ...fact })));

/** For players who stay in their seats. */
export function listsImpliedBy(log) {
  const lines = [];
  for (const [id, items] of log) {
    const { status, visibility, seats, turn, version } = fold(eventsOf(items));
    if (status === "waiting" && visibility === "public") lines.push(`lobby ${id} ${seatsOf(seats)}`);
    for (const [seat, { playerId }] of seats.entries()) {
      const detail = turn?.seat === seat ? version : status === "finished" ? seats.map(({ score }) => score) : "";
      if (playerId) lines.push(`${playerId} ${id} ${status} ${seatsOf(seats)} ${detail}`);
    }
  }
  return lines.sort();
}

export async function listsShownAt(url, players) {
  const lobby = await allItems(apiAt(url), "/v1/games");
  const lines = lobby.map(({ id, seats }) => `lobby ${id} ${seatsOf(seats)}`);
  for (const player of players) {
    const inboxes = STATUSES.map((status) => allItems(apiAt(url, player.token), `/v1/me/games?status=${status}`));
    for (const { id, status, seats, version, scores } of (await Promise.all(inboxes)).flat()) {
      lines.push(`${player.id} ${id} ${status} ${seatsOf(seats)} ${version ?? scores ?? ""}`);
    }
  }
  return lines.sort();
}
