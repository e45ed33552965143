// Rebuilds every list and every game's timer from the log. It may run beside a live service.
import { isOver } from "../../domain/seats.ts";
import type { Services } from "../services.ts";
import { gameOfListRow, isListPartition, listRowsOf } from "../store/lists.ts";
import { scanItems } from "../store/scan.ts";
import type { Key } from "../store/state-table.ts";
import { nameOfKey, writeLists } from "./update-lists.ts";

/** Returns the number of games. */
export async function rebuild(services: Services, onProgress = (_done: number, _total: number) => {}): Promise<number> {
  const rowsByGame = await findRowsAndGames(services);
  let done = 0;
  for (const [gameId, rows] of rowsByGame) {
    await rebuildGame(services, gameId, rows);
    onProgress(++done, rowsByGame.size);
  }
  return done;
}

async function findRowsAndGames({ dynamo, settings: { tables } }: Services): Promise<Map<string, Key[]>> {
  const found = new Map<string, Key[]>();
  for await (const item of scanItems(dynamo, { TableName: tables.state, ProjectionExpression: "pk, sk" })) {
    const key = { pk: item.pk?.S ?? "", sk: item.sk?.S ?? "" };
    if (isListPartition(key.pk)) found.set(gameOfListRow(key), [...(found.get(gameOfListRow(key)) ?? []), key]);
  }
  for await (const { game } of scanItems(dynamo, { TableName: tables.log, ProjectionExpression: "game" })) {
    if (game?.S && !found.has(game.S)) found.set(game.S, []);
  }
  return found;
}

async function rebuildGame(services: Services, gameId: string, existing: Key[]): Promise<void> {
  const loaded = await services.log.load(gameId);
  const game = loaded?.replay ? undefined : loaded?.game;
  const rows = game ? listRowsOf(gameId, game) : [];
  const wanted = new Set(rows.map(nameOfKey));
  const gone = existing.filter((key) => !wanted.has(nameOfKey(key)));
  await writeLists(services, rows, gone);
  if (!game) return;
  const done = (await services.progress.read(gameId))?.data;
  // Without a record, a finished game's notices count as sent. Those of a running game are still worth sending.
  const version = Math.min(done?.version ?? (isOver(game) ? game.version : 0), game.version);
  await services.progress.reset(gameId, { version, due: null, reminded: 0 });
  // The worker takes it from here: notices, the clock, a bot's move, and anything that has happened meanwhile.
  if (!isOver(game) || version < game.version) await services.timers.set({ type: "game", gameId, redoFrom: version });
}
