// A player's statistics, over the games in their inbox that they shared with somebody. With themselves they shared all.
// The counts of the older games are kept in a record for each table mate, so a call reads only the latest games.
import * as z from "zod";
import { players } from "../accounts/players.ts";
import { inGroups } from "../platform/all-of.ts";
import { inSeconds } from "../platform/clock.ts";
import { randomId } from "../platform/ids.ts";
import { defineJob } from "../platform/jobs/job-kind.ts";
import { LOST_RACE, retryRace } from "../platform/races.ts";
import type { Services } from "../platform/services.ts";
import { UnreadableItem } from "../platform/store/port.ts";
import type { Key, StateRow } from "../platform/store/state-row.ts";
import { type EndedGame, NO_GAMES, Statistics, withGame } from "./counting.ts";
import { endedGames } from "./inbox.ts";
import { InboxEntry, inboxOf, newestFirst, occupantsOf, SECTIONS } from "./list-rows.ts";

/** Games of this age go into the records. By then their rows are in the inbox, unless the worker is in trouble. */
const SETTLED_SECONDS = 600;

/** A change to a row of this age voids the records. It is less, since the clocks of two processes may differ. */
const LATE_SECONDS = 300;

/** So many games are quickly read. For a player who has fewer, nobody needs to count ahead. */
export const FEW_GAMES = 100;

const ENDED_SECTIONS = [SECTIONS.finished, SECTIONS.abandoned];

/** The records of this edition hold every game that had ended by `until`. Deleting the mark voids them all at once. */
const Mark = z.object({ edition: z.string(), until: z.string() });
type Mark = z.infer<typeof Mark>;

/** Each record has an `until` of its own, so that a run that is repeated or overtaken counts no game twice. */
const KeptRecord = Statistics.extend(Mark.shape);
type KeptRecord = z.infer<typeof KeptRecord>;

/** It sorts after every range of an inbox, and a rebuild deletes it as a row that no game calls for. */
const markKey = (inbox: string): Key => ({ pk: inbox, sk: "~statistics" });

const recordsOf = (playerId: string) => `records#${playerId}`;

export const statisticsOf = (services: Services, playerId: string, mateId = playerId): Promise<Statistics> =>
  retryRace("A player's statistics", async () => {
    const mark = await currentMark(services, playerId);
    if (!mark) return LOST_RACE;
    const { edition } = mark.data;
    const until = inSeconds(-SETTLED_SECONDS);
    const uncounted = await gamesSince(services, playerId, mark.data.until);
    const settled = byTableMate(uncounted.filter(({ result }) => result.endedAt <= until));
    const rows = await readRecords(services, playerId, [...new Set([mateId, ...settled.keys()])]);

    // This comes after reading the records, so that those of a later edition are never taken for outdated ones.
    const latest = await readMark(services, playerId);
    if (latest?.data?.edition !== edition) return LOST_RACE;
    function recordWith(id: string, games: EndedGame[] = []): Statistics {
      const kept = rows.get(id)?.data;
      const base = kept?.edition === edition ? kept : { ...NO_GAMES, until: "" };
      const newer = games.filter(({ result }) => result.endedAt > base.until);
      return newer.reduce<Statistics>((sum, game) => withGame(sum, game, id), base);
    }

    // Whoever loses a race here leaves the mark where it is. Their answer is right all the same.
    let isKept = true;
    await inGroups([...settled], 25, async ([id, games]) => {
      const row = rows.get(id) ?? null;
      if (row?.data.edition === edition && games.every(({ result }) => result.endedAt <= row.data.until)) return;
      const record = { ...recordWith(id, games), edition, until };
      if (!(await services.state.replace({ pk: recordsOf(playerId), sk: id }, row, record))) isKept = false;
    });
    if (settled.size > 0 && isKept) await services.state.replace(mark, mark, { edition, until });
    if (settled.size > 0 || mark.data.until === "") await forgetIfDeleted(services, playerId);
    return recordWith(mateId, byTableMate(uncounted).get(mateId));
  });

/** Release 0.2 kept one count of all games under the mark's key. That reads as null. */
const readMark = ({ state }: Services, playerId: string) =>
  state.getOrDiscard(markKey(inboxOf(playerId)), Mark.nullable().catch(null));

/** A new edition is marked before its games are read, so that a late row voids it. Null if another came first. */
async function currentMark(services: Services, playerId: string): Promise<StateRow<Mark> | null> {
  const row = await readMark(services, playerId);
  // A mark that was set while the clock ran ahead would hide the games that have ended since.
  if (row?.data && row.data.until < inSeconds(-LATE_SECONDS)) return { ...row, data: row.data };
  return services.state.replace(markKey(inboxOf(playerId)), row, { edition: randomId(8), until: "" });
}

async function gamesSince({ state }: Services, playerId: string, until: string): Promise<EndedGame[]> {
  const games: EndedGame[] = [];
  for (const prefix of ENDED_SECTIONS) {
    for await (const { data } of state.rows(inboxOf(playerId), { prefix, pageSize: 5 }, InboxEntry)) {
      if (!data.result) continue;
      if (data.result.endedAt <= until) break;
      games.push({ ...data, result: data.result });
    }
  }
  return games;
}

function byTableMate(games: EndedGame[]): Map<string, EndedGame[]> {
  const shared = new Map<string, EndedGame[]>();
  for (const game of games) {
    for (const id of occupantsOf(game).filter((id) => id !== null)) {
      if (!shared.has(id)) shared.set(id, []);
      shared.get(id)?.push(game);
    }
  }
  return shared;
}

/** An unreadable record must not pass for one without games, so it voids its edition. */
async function readRecords({ state }: Services, playerId: string, mateIds: string[]) {
  const rows = new Map<string, StateRow<KeptRecord> | null>();
  await inGroups(mateIds, 25, async (id) => {
    const key = { pk: recordsOf(playerId), sk: id };
    try {
      rows.set(id, await state.get(key, KeptRecord));
    } catch (error) {
      if (!(error instanceof UnreadableItem)) throw error;
      await state.delete(markKey(inboxOf(playerId)));
      await state.getOrDiscard(key, KeptRecord);
    }
  });
  return rows;
}

/** Counting may read a whole inbox, so it is a job of its own, for which no game waits. */
export const countAheadJob = defineJob("count-ahead", z.object({ playerId: z.string() }), {
  lane: "store",
  subjectOf: ({ playerId }) => playerId,
});

/** Brings a busy player's records up to date, so that their next request has little to read. */
export async function countAhead(services: Services, playerId: string): Promise<void> {
  const games = await endedGames(services, playerId, undefined, FEW_GAMES);
  if (games.length === FEW_GAMES) await statisticsOf(services, playerId);
}

/** Call it after writing or deleting list rows. It voids the records that may cover one of those rows. */
export async function voidStatistics({ state }: Services, rows: Key[]): Promise<void> {
  const lateFrom = newestFirst(inSeconds(-LATE_SECONDS));
  const late = ENDED_SECTIONS.flatMap((section) =>
    rows.filter(({ sk }) => sk.startsWith(section) && sk >= section + lateFrom),
  );
  await Promise.all(late.map(({ pk }) => state.delete(markKey(pk))));
}

export async function forgetStatistics({ state }: Services, playerId: string): Promise<void> {
  await state.delete(markKey(inboxOf(playerId)));
  await state.deleteAll(recordsOf(playerId));
}

/** The account may have been deleted while these rows were written. */
async function forgetIfDeleted(services: Services, playerId: string): Promise<void> {
  if ((await players(services).deletedAmong([playerId])).length > 0) await forgetStatistics(services, playerId);
}
