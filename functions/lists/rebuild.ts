import { playerIds } from "../../domain/table/seats.ts";
import { gameJob, gameLog } from "../games/log/game-log.ts";
import type { StoredGame } from "../games/log/stored-game.ts";
import { allGameIds, forEachGame } from "../games/rebuild.ts";
import type { RebuildReport, Services } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";
import { gameOfListRow, isListPartition } from "./list-rows.ts";
import { countAhead } from "./statistics.ts";
import { wantedRows, withoutKeysOf, writeRows } from "./write-rows.ts";

/** Writes every game's rows again, and deletes the rows that no game calls for. */
export async function rebuildLists(services: Services, report: RebuildReport): Promise<void> {
  const existing = new Map<string, Key[]>();
  for await (const { pk, sk } of services.store.scan("state", { keysOnly: true })) {
    const key = { pk: String(pk), sk: String(sk) };
    if (!isListPartition(key.pk)) continue;
    const gameId = gameOfListRow(key);
    existing.set(gameId, [...(existing.get(gameId) ?? []), key]);
  }
  const ids = new Set([...existing.keys(), ...(await allGameIds(services))]);
  const seated = new Set<string>();
  await forEachGame(services, ids, { step: "Rebuilding lists", report }, async (id, stored) => {
    const rows = stored && !stored.imported ? await wantedRows(services, stored) : [];
    await writeRows(services, rows, withoutKeysOf(existing.get(id) ?? [], rows));
    if (!stored || stored.imported) return;
    await redoIfChanged(services, stored);
    for (const playerId of playerIds(stored.game)) seated.add(playerId);
  });
  for (const playerId of seated) await countAhead(services, playerId);
}

/** Beside a live service, a game may have changed while its rows were written. Then the worker writes them again. */
async function redoIfChanged(services: Services, { id, game, hidden }: StoredGame): Promise<void> {
  const latest = await gameLog(services).load(id);
  if (latest?.game.version === game.version && latest.hidden === hidden) return;
  await services.timers.set(gameJob({ gameId: id, redoFrom: 0 }));
}
