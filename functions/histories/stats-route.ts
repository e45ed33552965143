import * as z from "zod";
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
  answer: { status: 200, description: "The counts.", schema: Stats },
  problems: [],
  async handle({ services, caller }) {
    const stats = { games: 0, wins: 0, rounds: 0, helpGiven: 0, helpFailed: 0, practiceGames: 0, practiceWins: 0 };
    for await (const { data } of inboxRows(services, caller.playerId, "finished")) {
      const { seat, practice, result } = data;
      if (!result) continue;
      stats.games += 1;
      stats.wins += Number(result.winners.includes(seat));
      stats.rounds += result.rounds;
      stats.helpGiven += result.helpGiven;
      stats.helpFailed += result.helpFailed;
      stats.practiceWins += Number(practice && result.winners.includes(seat));
      stats.practiceGames += Number(practice);
    }
    return stats;
  },
});
