// What one game adds to a player's statistics.
import * as z from "zod";
import { SeatStatistics } from "../../domain/game.ts";
import { Count } from "../../domain/terms.ts";
import { type InboxEntry, occupantsOf } from "./list-rows.ts";

const Counts = z.object({
  games: Count,
  wins: Count,
  theirWins: Count,
  ...SeatStatistics.shape,
  practiceGames: Count,
  practiceWins: Count,
});
type Counts = z.infer<typeof Counts>;

const NOTHING: Counts = {
  games: 0,
  wins: 0,
  theirWins: 0,
  rounds: 0,
  helpGiven: 0,
  helpFailed: 0,
  practiceGames: 0,
  practiceWins: 0,
};

/** `own` leaves out practice games, and what a bot or the clock did in a player's seat. */
export const Statistics = z.object({ all: Counts, own: Counts });
export type Statistics = z.infer<typeof Statistics>;

export const NO_GAMES: Statistics = { all: NOTHING, own: NOTHING };

export type EndedGame = InboxEntry & Required<Pick<InboxEntry, "result">>;

/** `theirWins` counts those of `mateId`, who has a seat in the game. */
export function withGame({ all, own }: Statistics, game: EndedGame, mateId: string): Statistics {
  const { status, seat, seats, practice, result } = game;
  // A game is abandoned when its last player resigns, and that must not raise their win rate.
  if (status === "abandoned" && seats[seat]?.absence !== "resigned") return { all, own };

  function add(counts: Counts, winners: number[], leftOut?: SeatStatistics): Counts {
    const sum = { ...counts, games: counts.games + 1 };
    sum.wins += Number(winners.includes(seat));
    sum.theirWins += Number(winners.includes(occupantsOf(game).indexOf(mateId)));
    for (const name of SeatStatistics.keyof().options) sum[name] += result[name] - (leftOut?.[name] ?? 0);
    sum.practiceGames += Number(practice);
    sum.practiceWins += Number(practice && winners.includes(seat));
    return sum;
  }
  const presentWinners = result.winners.filter((winner) => !seats[winner]?.absence);
  return { all: add(all, result.winners), own: practice ? own : add(own, presentWinners, result.byBot) };
}
