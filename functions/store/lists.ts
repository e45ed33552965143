// The inbox and the lobby: plain rows, keyed in the order in which they are read. A position alone decides which rows
// its game has, so they can always be rebuilt from the log.
import * as z from "zod";
import type { Game } from "../../domain/game.ts";
import { isOpen, isOver } from "../../domain/seats.ts";
import { Absence, BotLevel, Count, Rules, SeatNumber, Status, Time, Visibility } from "../../domain/terms.ts";
import type { Key, Row, StateTable } from "./state-table.ts";

const Summary = z.object({
  id: z.string(),
  status: Status,
  visibility: Visibility,
  practice: z.boolean(),
  rules: Rules,
  turnSeconds: Count,
  createdAt: Time,
  seats: z.array(
    z.object({
      playerId: z.string().nullable(),
      external: z.boolean(),
      bot: BotLevel.nullable(),
      absence: Absence.nullable(),
    }),
  ),
});
export type Summary = z.infer<typeof Summary>;

const InboxEntry = Summary.extend({
  seat: SeatNumber,
  turn: z.object({ deadline: Time, version: Count }).optional(),
  result: z
    .object({
      endedAt: Time,
      scores: z.array(Count),
      winners: z.array(SeatNumber),
      rounds: Count,
      helpGiven: Count,
      helpFailed: Count,
    })
    .optional(),
});
export type InboxEntry = z.infer<typeof InboxEntry>;

export const LOBBY = "lobby";
export const inboxOf = (playerId: string) => `inbox#${playerId}`;
export const isListPartition = (pk: string) => pk === LOBBY || pk.startsWith(inboxOf(""));
export const gameOfListRow = ({ sk }: Key) => sk.slice(sk.lastIndexOf("#") + 1);

/** An inbox's sections, most urgent first. A game on turn has a row in two of them: a move only adds or drops one. */
const SECTIONS = { turn: "1#", playing: "2#", waiting: "3#", finished: "4#", abandoned: "5#" };
type Section = keyof typeof SECTIONS;

export const isTurnRow = ({ sk }: Key) => sk.startsWith(SECTIONS.turn);

const newestFirst = (time: string) => String(9e14 - Date.parse(time));

export type ListRow = Key & { data: Summary | InboxEntry };

export function listRowsOf(id: string, game: Game): ListRow[] {
  const { status, visibility, practice, rules, turnSeconds, createdAt, turn, version } = game;
  const seats = game.seats.map(({ playerId, external, bot, absence }) => ({ playerId, external, bot, absence }));
  const summary = { id, status, visibility, practice, rules, turnSeconds, createdAt, seats };

  const rows: ListRow[] = [];
  if (status === "waiting" && visibility === "public" && game.seats.some(isOpen)) {
    rows.push({ pk: LOBBY, sk: `${newestFirst(createdAt)}#${id}`, data: summary });
  }
  for (const [seat, { playerId, heldFor, absence, rounds, helpGiven, helpFailed }] of game.seats.entries()) {
    const owner = playerId ?? (status === "waiting" ? heldFor : null);
    if (owner === null) continue;
    const add = (section: Section, order: string, details: Partial<InboxEntry> = {}) =>
      rows.push({
        pk: inboxOf(owner),
        sk: `${SECTIONS[section]}${order}#${id}`,
        data: { ...summary, seat, ...details },
      });

    if (isOver(game)) {
      const { updatedAt: endedAt, winners } = game;
      const scores = game.seats.map(({ score }) => score);
      add(status, newestFirst(endedAt), { result: { endedAt, scores, winners, rounds, helpGiven, helpFailed } });
    } else {
      add(status, newestFirst(createdAt));
    }
    if (turn?.seat === seat && !absence) add("turn", turn.deadline, { turn: { deadline: turn.deadline, version } });
  }
  return rows;
}

export function createLists(state: StateTable) {
  const section = (playerId: string, name: Section) =>
    state.rows(inboxOf(playerId), { prefix: SECTIONS[name] }, InboxEntry);

  /** Up to `limit` games, each once: under its most urgent row. */
  async function inbox(playerId: string, only: Section | undefined, after: string | undefined, limit: number) {
    // The games on turn are playing too, so `playing` begins with them.
    const prefix = only === "playing" ? SECTIONS.turn : only ? SECTIONS[only] : "";
    const through = only === "playing" ? SECTIONS.playing : prefix;
    const seen = new Set<string>();
    if (after !== undefined && after < SECTIONS.waiting && only !== "turn") {
      for await (const { sk, data } of section(playerId, "turn")) if (sk <= after) seen.add(data.id);
    }
    const found: Row<InboxEntry>[] = [];
    for await (const row of state.rows(inboxOf(playerId), { prefix, through, after, pageSize: limit }, InboxEntry)) {
      if (seen.has(row.data.id)) continue;
      seen.add(row.data.id);
      if (found.push(row) === limit) break;
    }
    return found;
  }

  return {
    section,
    inbox,
    ended: (playerId: string, after: string | undefined, limit: number) =>
      state.list(
        inboxOf(playerId),
        { prefix: SECTIONS.finished, through: SECTIONS.abandoned, after },
        InboxEntry,
        limit,
      ),
    lobby: (after: string | undefined, limit: number) => state.list(LOBBY, { prefix: "", after }, Summary, limit),
  };
}
