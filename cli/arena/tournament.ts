// Every deal is played once per rotation of the seats, so that each bot gets each seat's luck.

import { seededRandom } from "../../domain/seeded-random.ts";
import type { Rules } from "../../domain/terms.ts";
import { createThread } from "../threads/thread.ts";
import { BadInput, UserError } from "../user-error.ts";
import { meanWithInterval, sum } from "./interval.ts";
import type { Match, Outcome, Report } from "./match.ts";

export interface Tournament {
  bots: string[];
  deals: number;
  seed: string;
  rules: Rules;
  threads: number;
}

export async function runTournament(tournament: Tournament, onProgress: (done: number) => void) {
  const { bots, deals } = tournament;
  const games = await playAll(tournament, onProgress);
  return bots.map((bot, entrant) => {
    const own = games.flatMap((seats, game) => seats[entrantsBySeat(tournament, game).indexOf(entrant)] ?? []);
    // The games of one deal are not independent, so together they make one sample.
    const blocks = Array.from({ length: deals }, (_, deal) => own.slice(deal * bots.length, (deal + 1) * bots.length));
    const { mean, low, high } = meanWithInterval(blocks.map((block) => sum(block.map(({ win }) => win)) / bots.length));
    const moves = sum(own.map((outcome) => outcome.moves));
    return { bot, share: mean, low, high, moves, msPerMove: sum(own.map(({ ms }) => ms)) / Math.max(1, moves) };
  });
}

/** Neighbours matter, so each deal has its own order round the table. */
function entrantsBySeat({ bots, seed }: Tournament, game: number): number[] {
  const random = seededRandom(JSON.stringify(["order", seed, Math.floor(game / bots.length)]));
  const ranks = bots.map((_, entrant) => (entrant === 0 ? -1 : random()));
  const order = [...bots.keys()].sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
  const cut = bots.length - (game % bots.length);
  return [...order.slice(cut), ...order.slice(0, cut)];
}

function matchOf(tournament: Tournament, game: number): Match {
  const { bots, seed, rules } = tournament;
  const seating = entrantsBySeat(tournament, game).flatMap((entrant) => bots[entrant] ?? []);
  return { seed: `${seed}-${Math.floor(game / bots.length)}`, seating, rules };
}

/** The outcomes by game and seat. */
async function playAll(tournament: Tournament, onProgress: (done: number) => void): Promise<Outcome[][]> {
  const total = tournament.deals * tournament.bots.length;
  const reports: Report[] = [];
  let [next, done, hasFailed] = [0, 0, false];

  async function keepPlaying(): Promise<void> {
    const thread = createThread<Match, Report>("arena");
    while (next < total && !hasFailed) {
      const game = next++;
      const match = matchOf(tournament, game);
      const report = await thread.ask(match).catch((error: unknown) => ({
        fault: `The game with seed ${match.seed} between ${match.seating.join(", ")} broke off: ${error}`,
        isLoading: false,
      }));
      reports[game] = report;
      hasFailed ||= "fault" in report;
      onProgress(++done);
    }
    await thread.stop();
  }

  await Promise.all(Array.from({ length: Math.min(tournament.threads, total) }, keepPlaying));
  // The fault of the earliest game is reported, whichever thread met a fault first.
  return reports.map((report) => {
    if ("fault" in report) throw new (report.isLoading ? BadInput : UserError)(report.fault);
    return report;
  });
}
