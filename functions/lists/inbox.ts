// Reading an inbox. No row says whose turn it is: that is joined from each running game's progress, which only ever
// moves forward. So a move writes one row for all its players, and a late writer cannot leave a stale "your turn".

import * as z from "zod";
import { Status } from "../../domain/terms.ts";
import { disclosure } from "../accounts/player-data.ts";
import { type ListedTurn, turnsIn } from "../games/progress.ts";
import { count, WORK_CAPS } from "../platform/allowances.ts";
import type { Services } from "../platform/services.ts";
import { gameOfListRow, InboxEntry, inboxOf, occupantsOf, SECTIONS } from "./list-rows.ts";

/** Where the games on turn stand: first, and by their deadlines. Release 0.1 stored rows there, which are ignored. */
const MY_TURN = "1#";

/** Reading this many running games costs a work point. */
const GAMES_PER_POINT = 6;

/** On one machine the reads cost no money, and a waiting request makes them again at each change. */
export const workOfReading = ({ hosting }: Services, games: number): number =>
  hosting.isMetered ? Math.floor(games / GAMES_PER_POINT) : 0;

export interface InboxItem {
  /** It orders the inbox, and goes into a cursor. */
  sortKey: string;
  entry: InboxEntry;
  /** While the game is playing. */
  turn?: ListedTurn | null;
}

interface InboxQuery {
  only?: Status | "turn";
  after?: string;
  limit?: number;
  /** Charges the request that reads the inbox. Without it, the player's work points of the day pay. */
  addWork?(points: number): void;
}

export const isMyTurn = ({ entry, turn }: Omit<InboxItem, "sortKey">): boolean =>
  turn?.seat === entry.seat && !entry.seats[entry.seat]?.absence;

/** The ids of a player's games that are not over. One that has only just come into the inbox may be missing. */
export async function unfinishedGameIds(services: Services, playerId: string): Promise<string[]> {
  // A game that starts gets its new row first. So in this order, it shows at least once.
  const waiting = await latestGames(services, playerId, "waiting");
  const playing = await latestGames(services, playerId, "playing");
  return [...new Set([...waiting, ...playing].map(({ id }) => id))];
}

/** The least `turnSeconds` among a player's games that are playing or waiting. Infinite if there are none. */
export async function shortestClock({ state }: Services, playerId: string): Promise<number> {
  const rows = await state.list(inboxOf(playerId), { prefix: SECTIONS.playing, through: SECTIONS.waiting }, InboxEntry);
  return Math.min(...rows.map(({ data }) => data.turnSeconds));
}

/** Up to `limit` games, most urgent first. */
export async function inboxPage(services: Services, playerId: string, query: InboxQuery): Promise<InboxItem[]> {
  const { only, after = "", limit = Number.POSITIVE_INFINITY } = query;
  const isRunningOnly = only === "turn" || only === "playing";
  const hasRunning = (isRunningOnly || only === undefined) && after < SECTIONS.waiting;
  const running = hasRunning ? await runningGames(services, playerId, query) : [];
  const items = running.filter((item) => item.sortKey > after && (only !== "turn" || isMyTurn(item))).slice(0, limit);
  if (isRunningOnly || items.length === limit) return items;

  const prefix = SECTIONS[only ?? "waiting"];
  const range = { prefix, through: SECTIONS[only ?? "abandoned"], after: after > prefix ? after : undefined };
  // A game that is changing its section has a row in both for a moment.
  const seen = new Set(running.map(({ entry }) => entry.id));
  const pageSize = query.limit && limit - items.length;
  for await (const { sk, data } of services.state.rows(inboxOf(playerId), { ...range, pageSize }, InboxEntry)) {
    if (seen.has(data.id)) continue;
    seen.add(data.id);
    if (items.push({ sortKey: sk, entry: data }) === limit) break;
  }
  return items;
}

/** A request with a filter looks through at most this many games. */
export const GAMES_SEARCHED = 500;

/** Looking through this many games costs a work point. */
const SEARCHED_PER_POINT = 25;

export interface Filter {
  with?: string;
  result?: "won" | "lost";
}

function passes(entry: InboxEntry, filter: Filter): boolean {
  if (filter.with && !occupantsOf(entry).includes(filter.with)) return false;
  if (!filter.result) return true;
  const result = entry.result?.winners.includes(entry.seat) ? "won" : "lost";
  return entry.status === "finished" && result === filter.result;
}

/** Up to `limit` games that pass the filter. `resumeAfter` is the sort key to go on from, if games are left. */
export async function searchInbox(
  services: Services,
  playerId: string,
  query: Required<Pick<InboxQuery, "limit" | "addWork">> & InboxQuery,
  filter: Filter,
): Promise<{ items: InboxItem[]; resumeAfter?: string }> {
  const isFiltered = Boolean(filter.with ?? filter.result);
  const searched = isFiltered ? GAMES_SEARCHED : query.limit;
  const only = query.only ?? (filter.result && "finished");
  // One game more shows whether any is left.
  const read = await inboxPage(services, playerId, { ...query, only, limit: searched + 1 });
  if (isFiltered) query.addWork(Math.floor(read.length / SEARCHED_PER_POINT));

  const found = read.slice(0, searched).filter(({ entry }) => passes(entry, filter));
  const items = found.slice(0, query.limit);
  if (found.length > items.length) return { items, resumeAfter: items.at(-1)?.sortKey };
  return { items, resumeAfter: read.length > searched ? read[searched - 1]?.sortKey : undefined };
}

async function runningGames(services: Services, playerId: string, { addWork }: InboxQuery): Promise<InboxItem[]> {
  const rows = await services.state.list(inboxOf(playerId), { prefix: SECTIONS.playing }, InboxEntry);

  const points = workOfReading(services, rows.length);
  if (addWork) addWork(points);
  else await count(services, WORK_CAPS.workPerDay, playerId, points);
  const turns = await turnsIn(
    services,
    rows.map(({ data }) => data.id),
  );
  const items = rows.map(({ sk, data: entry }) => {
    const turn = turns.get(entry.id);
    return { sortKey: isMyTurn({ entry, turn }) ? `${MY_TURN}${turn?.deadline}#${entry.id}` : sk, entry, turn };
  });
  return items.sort((a, b) => (a.sortKey < b.sortKey ? -1 : 1));
}

/** A player's games of one status, newest first. */
export const latestGames = async ({ state }: Services, playerId: string, status: Status, limit?: number) =>
  (await state.list(inboxOf(playerId), { prefix: SECTIONS[status] }, InboxEntry, limit)).map(({ data }) => data);

/** A player's finished games and then the abandoned ones, each newest first. */
export const endedGames = ({ state }: Services, playerId: string, after: string | undefined, limit: number) =>
  state.list(inboxOf(playerId), { prefix: SECTIONS.finished, through: SECTIONS.abandoned, after }, InboxEntry, limit);

const GameIds = z.array(z.string());

export const gamesData = disclosure(
  {
    games: z
      .object({ playing: GameIds, waiting: GameIds, finished: GameIds, abandoned: GameIds })
      .describe("These are the ids of your games, newest first. `listMyExports` has those that are over, in full."),
  },
  async ({ state }, { id }) => {
    const games: Record<Status, string[]> = { playing: [], waiting: [], finished: [], abandoned: [] };
    for (const status of Status.options) {
      for await (const key of state.keys(inboxOf(id), { prefix: SECTIONS[status] }))
        games[status].push(gameOfListRow(key));
    }
    return { games };
  },
);
