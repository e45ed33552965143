import { isOver } from "../../domain/seats.ts";
import { players } from "../accounts/index.ts";
import type { StoredGame } from "../games/index.ts";
import type { Services } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";
import type { ListRow } from "./list-rows.ts";
import { inboxOf, listRowsOf } from "./list-rows.ts";

/** A game's rows. A player whose account is gone keeps one only until they have been resigned from the game. */
export async function wantedRows(services: Services, { id, game }: StoredGame): Promise<ListRow[]> {
  const leavers = game.seats.flatMap(({ playerId, absence }) =>
    isOver(game) || absence === "resigned" ? (playerId ?? []) : [],
  );
  const gone = (await players(services).missingAmong(leavers)).map(inboxOf);
  return listRowsOf(id, game).filter(({ pk }) => !gone.includes(pk));
}

/** The distinct keys among `rows` that `wanted` does not have. */
export function withoutKeysOf(rows: Key[], wanted: Key[]): Key[] {
  const keys = new Map(rows.map(({ pk, sk }) => [`${pk} ${sk}`, { pk, sk }]));
  for (const { pk, sk } of wanted) keys.delete(`${pk} ${sk}`);
  return [...keys.values()];
}

/** A game that changes its section gets its new rows first, so that it is never missing from a list. */
export async function writeRows({ state }: Services, puts: ListRow[], deletes: Key[]): Promise<void> {
  await state.writeMany(puts, []);
  await state.writeMany([], deletes);
}
