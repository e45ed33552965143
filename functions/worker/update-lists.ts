import type { Position } from "../../domain/game.ts";
import type { Services } from "../services.ts";
import { isTurnRow, type ListRow, listRowsOf } from "../store/lists.ts";
import type { Key } from "../store/state-table.ts";

export const nameOfKey = ({ pk, sk }: Key) => `${pk} ${sk}`;

/**
 * Brings a game's rows from version `from` to its last position. A run that was cut short may have written those of
 * any position in between, so a row is left alone only if it is the same in all of them.
 */
export async function updateLists(services: Services, gameId: string, positions: Position[], from: number) {
  const earlier = positions.map(({ game }) => listRowsOf(gameId, game));
  const wanted = earlier.pop() ?? [];
  if (positions[0]?.game.version !== from) earlier.push([]);

  const texts = earlier.map((rows) => new Set(rows.map((row) => JSON.stringify(row))));
  const changed = wanted.filter((row) => !texts.every((rows) => rows.has(JSON.stringify(row))));
  const gone = new Map(earlier.flat().map((row) => [nameOfKey(row), row]));
  for (const row of wanted) gone.delete(nameOfKey(row));
  await writeLists(services, changed, [...gone.values()]);
}

export async function writeLists({ state, changes }: Services, rows: ListRow[], gone: Key[]): Promise<void> {
  // A game that changes its section gets its new rows first, so that it is never missing from a list.
  if (gone.every(isTurnRow)) await state.writeMany(rows, gone);
  else await state.writeMany(rows, []).then(() => state.writeMany([], gone));
  for (const list of new Set([...rows, ...gone].map(({ pk }) => pk))) changes.announce(list);
}
