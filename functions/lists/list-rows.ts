// The inbox, the lobby and the tallies of games: plain rows, keyed in the order in which they are read. A position alone
// decides which rows its game has, so they can always be rebuilt from the log.

import * as z from "zod";
import { type Game, SeatStatistics } from "../../domain/game.ts";
import { isOpen, isOver, occupantIdOf } from "../../domain/table/seats.ts";
import { Absence, BotLevel, Count, Rules, SeatNumber, Status, Time, Visibility } from "../../domain/terms.ts";
import type { Key } from "../platform/store/state-row.ts";
import { tallyOf, tallyRow } from "../platform/tallies.ts";

export const Summary = z.object({
  id: z.string(),
  status: Status,
  visibility: Visibility,
  practice: z.boolean(),
  rules: Rules,
  turnSeconds: Count,
  createdAt: Time,
  /** The title itself is read when it is shown, so that it can go with its host. */
  titled: z.boolean().optional(),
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

export const InboxEntry = Summary.extend({
  seat: SeatNumber,
  result: z
    .object({
      endedAt: Time,
      scores: z.array(Count),
      winners: z.array(SeatNumber),
      ...SeatStatistics.shape,
      byBot: SeatStatistics.optional(),
    })
    .optional(),
});
export type InboxEntry = z.infer<typeof InboxEntry>;

/** Each seat's `playerId` as the API shows it, so also that of a house bot. */
export const occupantsOf = ({ seats }: Summary): (string | null)[] => seats.map(occupantIdOf);

export const LOBBY = "lobby";
export const inboxOf = (playerId: string) => `inbox#${playerId}`;
/** Announces that another seat is on turn in one of a player's games. Only long polls of this process hear it. */
export const waitingTopic = (playerId: string) => `waiting#${playerId}`;
export const isListPartition = (pk: string) =>
  pk === LOBBY || pk.startsWith(inboxOf("")) || Status.options.map(tallyOf).includes(pk);
export const gameOfListRow = ({ sk }: Key) => sk.slice(sk.lastIndexOf("#") + 1);

/** The prefixes of an inbox's sections, most urgent first. */
export const SECTIONS: Record<Status, string> = { playing: "2#", waiting: "3#", finished: "4#", abandoned: "5#" };

export const newestFirst = (time: string) => String(9e14 - Date.parse(time));

export type ListRow = Key & { data: Summary | InboxEntry | number };

/** A game counts in the tally that is named like its status. Nobody asks how many were abandoned. */
export const tallyRowsOf = (id: string, { status, createdAt, updatedAt }: Game): ListRow[] =>
  status === "abandoned" ? [] : [tallyRow(status, status === "finished" ? updatedAt : createdAt, id)];

export function listRowsOf(id: string, game: Game, titled?: boolean): ListRow[] {
  const { status, visibility, practice, rules, turnSeconds, createdAt } = game;
  const seats = game.seats.map(({ playerId, external, bot, absence }) => ({ playerId, external, bot, absence }));
  const summary = { id, status, visibility, practice, rules, turnSeconds, createdAt, seats, ...(titled && { titled }) };

  const rows: ListRow[] = [];
  if (status === "waiting" && visibility === "public" && game.seats.some(isOpen)) {
    rows.push({ pk: LOBBY, sk: `${newestFirst(createdAt)}#${id}`, data: summary });
  }
  for (const [seat, { playerId, heldFor, rounds, helpGiven, helpFailed, byBot }] of game.seats.entries()) {
    const owner = playerId ?? (status === "waiting" ? heldFor : null);
    if (owner === null) continue;
    const add = (order: string, details: Partial<InboxEntry> = {}) =>
      rows.push({
        pk: inboxOf(owner),
        sk: `${SECTIONS[status]}${order}#${id}`,
        data: { ...summary, seat, ...details },
      });

    if (isOver(game)) {
      const { updatedAt: endedAt, winners } = game;
      const scores = game.seats.map(({ score }) => score);
      add(newestFirst(endedAt), { result: { endedAt, scores, winners, rounds, helpGiven, helpFailed, byBot } });
    } else {
      add(newestFirst(createdAt));
    }
  }
  return [...rows, ...tallyRowsOf(id, game)];
}
