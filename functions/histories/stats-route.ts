import * as z from "zod";
import { Tally } from "../../domain/game.ts";
import { Count } from "../../domain/terms.ts";
import { inboxRows } from "../lists/index.ts";
import { operation } from "../platform/http/operation.ts";

const Stats = z
  .object({
    games: Count.describe("Finished games. The other counts are over these too."),
    wins: Count.describe("A shared win counts as one."),
    rounds: Count,
    helpGiven: Count.describe("You were asked for help, and gave a card."),
    helpFailed: Count.describe("You were asked for help, and had nothing that fitted."),
    practiceGames: Count.describe("How many of `games` had a seed or were forks. A fork counts from its start."),
    practiceWins: Count.describe("How many of `wins` came from those."),
  })
  .meta({ id: "Stats" });

export const getMyStats = operation({
  id: "getMyStats",
  method: "get",
  path: "/v1/me/stats",
  tag: "Histories",
  summary: "My statistics",
  description: "Counted over your finished games. Abandoned games and imports do not count.",
  access: "read",
  query: z.object({
    only: z
      .enum(["own"])
      .optional()
      .describe(
        "Leaves out practice games, and what a bot or the clock did in your seat. A game that a bot finished for you " +
          "counts, but not as a win. Moves by autoplay look like your own, and count.",
      ),
  }),
  answer: { status: 200, description: "The counts.", schema: Stats },
  problems: [],
  async handle({ services, caller, query }) {
    const stats = { games: 0, wins: 0, rounds: 0, helpGiven: 0, helpFailed: 0, practiceGames: 0, practiceWins: 0 };
    for await (const { data } of inboxRows(services, caller.playerId, "finished")) {
      const { seat, seats, practice, result } = data;
      if (!result || (query.only && practice)) continue;
      const hasWon = result.winners.includes(seat) && !(query.only && seats[seat]?.absence);
      const leftOut = query.only ? result.byBot : undefined;
      stats.games += 1;
      stats.wins += Number(hasWon);
      for (const count of Tally.keyof().options) stats[count] += result[count] - (leftOut?.[count] ?? 0);
      stats.practiceWins += Number(practice && hasWon);
      stats.practiceGames += Number(practice);
    }
    return stats;
  },
});
