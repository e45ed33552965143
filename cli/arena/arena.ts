// `help-game arena`: plays the games, saves them if asked, and prints the standings.
import { randomBytes } from "node:crypto";
import { MAX_SEATS, MIN_SEATS } from "../../domain/rules/cards.ts";
import { type RuleOption, rulesWithDefaults } from "../../domain/rules/options.ts";
import { jsonLine, print } from "../io/print.ts";
import { withProgress } from "../io/progress.ts";
import { type FileKind, writeOutput } from "../io/write-output.ts";
import type { JsonOption } from "../options.ts";
import { BadInput, UserError } from "../user-error.ts";
import { entrantsIn } from "./entrant.ts";
import { createTally, standingsInWords } from "./standings.ts";
import { playTournament, type Tournament } from "./tournament.ts";

export interface ArenaOptions extends JsonOption, Partial<Record<RuleOption, boolean>> {
  games?: number;
  seed?: string;
  points: number;
  league?: boolean;
  seats?: number;
  moveSeconds: number;
  threads: number;
  out?: string;
}

const MAX_ENTRANTS = 50;
const LEAGUE_SEATS = 4;
const GAMES_FOR_EACH = 300;
const BAR_WIDTH = 30;

const ARENA_GAMES: FileKind = {
  name: "a file of the arena's games",
  mode: 0o666,
  // An empty file, as mktemp makes it, holds nothing to lose.
  beginsLikeOne: (start) => /^($|{"format":"help-game","formatVersion":\d+,"id":"arena-)/.test(start),
};

export async function runArena(operands: string[], options: ArenaOptions): Promise<void> {
  const { out, json } = options;
  const tournament = tournamentOf(operands, options);
  const { games, isLeague } = tournament;
  const tally = createTally(tournament);
  let fault: UserError | undefined;

  await withProgress(async (progress) => {
    async function* exportLines() {
      let done = 0;
      try {
        for await (const result of playTournament(tournament)) {
          tally.add(result);
          progress(`${bar(++done / games)} Games`, done, games);
          yield result.line;
        }
      } catch (error) {
        // The games so far are still written. If there are none, an earlier file stays.
        if (done === 0 || !(error instanceof UserError)) throw error;
        fault = error;
      }
    }
    if (out === undefined) for await (const _ of exportLines());
    else await writeOutput(out, exportLines(), ARENA_GAMES);
  });
  if (fault) throw fault;

  const standings = tally.standings();
  const text = json ? jsonLine(standings) : standingsInWords(standings, isLeague);
  if (out === "-") process.stderr.write(text);
  else await print(text);
}

function tournamentOf(operands: string[], options: ArenaOptions): Tournament {
  const count = operands.length;
  if (count < MIN_SEATS || count > MAX_ENTRANTS) {
    throw new BadInput(`Name ${MIN_SEATS} to ${MAX_SEATS} bots, or up to ${MAX_ENTRANTS} for a league, not ${count}.`);
  }
  const isLeague = options.league || count > MAX_SEATS;
  const { seats = isLeague ? Math.min(LEAGUE_SEATS, count) : count } = options;
  if (seats > count) throw new BadInput(`Tables of ${seats} need at least ${seats} bots, not ${count}.`);
  // Whoever guesses the seed knows every card, so the default is too long for that.
  const { seed = randomBytes(16).toString("hex"), games = (GAMES_FOR_EACH * count) / seats } = options;
  return {
    entrants: entrantsIn(operands),
    isLeague,
    seats,
    games: Math.ceil(games / count) * count,
    seed,
    rules: rulesWithDefaults({ ...options, pointsToWin: options.points }),
    moveSeconds: options.moveSeconds,
    threads: options.threads,
    wantsExport: options.out !== undefined,
  };
}

const bar = (share: number) => "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
