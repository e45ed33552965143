// What the API shows of a season.

import * as z from "zod";
import { SeasonStatus } from "../../domain/season/season.ts";
import { standingsOf } from "../../domain/season/standings.ts";
import { Count, PlayerId, Rules, SeatCount, TurnSeconds } from "../../domain/terms.ts";
import type { Names } from "../../domain/views/view.ts";
import { players } from "../accounts/players.ts";
import { turnsIn } from "../games/progress.ts";
import { derivedId } from "../platform/ids.ts";
import type { Services } from "../platform/services.ts";
import type { Club, SeasonEntry } from "./club.ts";
import { seasonJob } from "./run-season.ts";
import { loadSeason } from "./season-log.ts";
import { tablesOf } from "./tables.ts";

const TableView = z
  .object({
    gameId: z.string(),
    players: z.array(PlayerId).describe("The players stand in the order of their seats."),
    status: z.enum(["playing", "finished", "abandoned"]).meta({ id: "SeasonTableStatus" }),
    waitingFor: PlayerId.nullable().describe("This player is on turn. It is null once the game is over."),
    winners: z.array(PlayerId),
  })
  .meta({ id: "SeasonTable" });

const Standing = z
  .object({
    rank: z.int().min(1).describe("Players with the same points and score share a rank."),
    playerId: PlayerId,
    name: z.string().describe("A deleted account shows as `Player <number>`."),
    games: Count.describe("This counts the player's games that are over."),
    points: z.number().min(0).describe("A table of n seats gives n points, split evenly among its winners."),
    score: Count.describe("This is the sum of the player's scores in those games. It breaks ties."),
    out: z
      .boolean()
      .describe("It is true for a player who will not be seated again, such as one who has left the club."),
  })
  .meta({ id: "Standing" });
export type Standing = z.infer<typeof Standing>;

export const SeasonView = z
  .object({
    id: z.string(),
    name: z.string(),
    status: SeasonStatus,
    plannedRounds: Count.describe("The season was started with this number of `rounds`."),
    seats: SeatCount,
    rules: Rules,
    turnSeconds: TurnSeconds,
    rounds: z
      .array(z.object({ tables: z.array(TableView) }).meta({ id: "SeasonRound" }))
      .describe("Only the rounds that have started are listed."),
    round: z
      .int()
      .min(1)
      .optional()
      .describe("With `rounds=last`, this is the number of the round that is listed, from 1."),
    standings: z.array(Standing).describe("The standings hold everyone who began the season, best first."),
  })
  .meta({ id: "Season" });

export type ShownRounds = "all" | "last";

/** The names come in a second step, since a poll that finds nothing new needs none. */
export async function seasonView(services: Services, club: Club, entry: SeasonEntry, shown: ShownRounds) {
  const { season } = await loadSeason(services, entry);
  const numbers = Array.from({ length: season.opened }, (_, round) => round);
  const opened = numbers.slice(shown === "last" ? -1 : 0).map((round) => tablesOf(season, round));
  const round = shown === "last" && season.opened > 0 ? season.opened : undefined;
  const running = opened.flat().flatMap(({ gameId, result }) => (result ? [] : [gameId]));
  const turns = await turnsIn(services, running);
  // A game is over, and its result has not come. Usually it is on its way; if its wake-up was lost, this mends that.
  if ([...turns.values()].includes(null))
    await services.queue.send({ job: seasonJob({ clubId: club.id, seasonId: entry.id }) });

  const rounds = opened.map((tables) => ({
    tables: tables.map(({ gameId, players, result }) => {
      const ids = players.map(({ playerId }) => playerId);
      const turn = turns.get(gameId);
      const waitingFor = (turn && ids[turn.seat]) ?? null;
      const winners = ids.filter((_, seat) => result?.winners.includes(seat));
      return { gameId, players: ids, status: result?.status ?? ("playing" as const), waitingFor, winners };
    }),
  }));
  const { rounds: plannedRounds, seats, rules, turnSeconds } = season.terms;
  // The status is the one in the club's row, so whoever sees a season end can start the next.
  const { id, name, status } = entry;
  const members = new Set(club.members.map((member) => member.id));
  const standings = standingsOf(season).map((one) => ({ ...one, out: !members.has(one.playerId) }));
  const content = { id, name, status, plannedRounds, seats, rules, turnSeconds, rounds, round, standings };
  const playerIds = season.terms.players.map(({ playerId }) => playerId);
  const { isBanned } = players(services);
  return {
    // A work point buys eight reads. A running game takes one, and so do twenty results.
    work: Math.ceil((running.length + season.rounds.flat().length / 20) / 8),
    // Many readers may share this view, and each would hash all of it for the ETag.
    content: derivedId([content]),
    playerIds,
    besideNames: () => playerIds.filter(isBanned),
    withNames: (names: Names): z.infer<typeof SeasonView> => ({
      ...content,
      standings: standings.map(({ rank, playerId, ...totals }) => {
        const name = names.get(playerId) ?? `Player ${playerIds.indexOf(playerId) + 1}`;
        return { rank, playerId, name, ...totals, out: totals.out || !names.has(playerId) || isBanned(playerId) };
      }),
    }),
  };
}
