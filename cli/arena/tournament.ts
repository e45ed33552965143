// Plays all games of a run. They are counted in their order, so the number of threads changes no result.
import { createHmac, scryptSync } from "node:crypto";
import type { Rules } from "../../domain/terms.ts";
import { warn } from "../io/progress.ts";
import type { Answer, Breakdown } from "../threads/arena.ts";
import { BadInput, UserError } from "../user-error.ts";
import type { Entrant } from "./entrant.ts";
import type { Match, Played } from "./match.ts";
import { createPool } from "./pool.ts";
import { leagueTables, rotations } from "./schedule.ts";

export interface Tournament {
  entrants: Entrant[];
  isLeague: boolean;
  seats: number;
  /** A multiple of the entrants. */
  games: number;
  seed: string;
  rules: Rules;
  moveSeconds: number;
  threads: number;
  wantsExport: boolean;
}

export type Result = Played & { match: Match };

/** After this many faults in a row, an entrant forfeits the rest of a league. */
const FAULTS_ALLOWED = 10;

/** How far each thread may run ahead of a slow game, or of a slow disk. */
const GAMES_AHEAD = 16;

export async function* playTournament(tournament: Tournament): AsyncGenerator<Result> {
  const threads = Math.min(tournament.threads, tournament.games);
  const pool = createPool(threads);
  const faultsInARow = new Map<Entrant, number>();
  const faultsOf = (entrant: Entrant) => faultsInARow.get(entrant) ?? 0;
  const isOut = (entrant: Entrant) => faultsOf(entrant) === FAULTS_ALLOWED;
  const underWay: { match: Match; answer: Promise<Answer> }[] = [];

  /** A league's game must not begin while earlier ones could still put one of its entrants out. */
  function mustWait({ seating, isLeague }: Pick<Match, "seating" | "isLeague">): boolean {
    const gamesOf = (entrant: Entrant) => underWay.filter(({ match }) => match.seating.includes(entrant)).length;
    const isAtRisk = (entrant: Entrant) => !isOut(entrant) && faultsOf(entrant) + gamesOf(entrant) >= FAULTS_ALLOWED;
    return underWay.length >= threads * GAMES_AHEAD || (isLeague && seating.some(isAtRisk));
  }

  /** A module that ends its thread takes a game with it, maybe of others. A league plays that game again without it. */
  async function resultOf(match: Match, answer: Answer): Promise<Result> {
    if (!("cause" in answer)) return { ...answer, match };
    const { culprit, isLoading, cause } = answer;
    if (!match.isLeague || isLoading || !culprit) throw errorOf(match, answer);
    const seat = match.seating.findIndex(({ number }) => number === culprit.number);
    if (seat < 0 || match.absent.includes(seat)) {
      warn(
        `The bot ${culprit.name} broke off the game of others with seed ${match.seed}, which begins again: ${cause}`,
      );
      return resultOf(match, await pool.play(match));
    }
    const again = { ...match, absent: [...match.absent, seat] };
    const result = await resultOf(again, await pool.play(again));
    return { ...result, outcomes: result.outcomes.with(seat, { win: 0, moves: 0, ms: 0, fault: cause }) };
  }

  function noteFaults({ match, outcomes }: Result): void {
    for (const [seat, entrant] of match.seating.entries()) {
      const { fault, moves } = outcomes[seat] ?? {};
      // A game can end before a seat's first turn, and then says nothing about its bot.
      if (isOut(entrant) || (fault === undefined && moves === 0)) continue;
      faultsInARow.set(entrant, fault === undefined ? 0 : faultsOf(entrant) + 1);
      if (fault === undefined) continue;
      const ending = isOut(entrant) ? `, and after ${FAULTS_ALLOWED} faults in a row all its others` : "";
      warn(`The bot ${entrant.name} forfeits the game with seed ${match.seed}${ending}: ${fault}`);
    }
  }

  async function* finishWhile(condition: () => boolean): AsyncGenerator<Result> {
    for (let first = underWay[0]; first && condition(); first = underWay[0]) {
      const result = await resultOf(first.match, await first.answer);
      underWay.shift();
      noteFaults(result);
      yield result;
    }
  }

  try {
    for (const planned of matchesOf(tournament)) {
      yield* finishWhile(() => mustWait(planned));
      const match = { ...planned, absent: planned.seating.flatMap((entrant, seat) => (isOut(entrant) ? [seat] : [])) };
      underWay.push({ match, answer: pool.play(match) });
    }
    yield* finishWhile(() => true);
  } finally {
    await pool.close();
  }
}

/**
 * A program could try short seeds until one deals its hand. So it must also guess the entrants' names, which it is
 * never sent, and each guess is slow.
 */
const leagueKey = (seed: string, entrants: Entrant[]): string =>
  scryptSync(seed, JSON.stringify(entrants.map(({ name }) => name)), 32).toString("hex");

function* matchesOf(tournament: Tournament): Generator<Omit<Match, "absent">> {
  const { entrants, isLeague, seats, games, seed, rules, moveSeconds, wantsExport } = tournament;
  const key = isLeague ? leagueKey(seed, entrants) : seed;
  const tables = isLeague ? leagueTables(entrants.length, seats, key) : rotations(entrants.length, key);
  const run = createHmac("sha256", key).update(JSON.stringify({ entrants, isLeague, seats, rules })).digest("hex");
  for (let number = 1; number <= games; number++) {
    const table = tables.next().value;
    const seating = table.seating.flatMap((entrant) => entrants[entrant] ?? []);
    yield {
      id: `arena-${run.slice(0, 12)}-${number}`,
      seed: table.seed,
      seating,
      rules,
      moveSeconds,
      isLeague,
      wantsExport,
    };
  }
}

function errorOf({ seed, seating }: Match, { culprit, isLoading, cause }: Breakdown): UserError {
  if (!culprit) {
    const names = seating.map(({ name }) => name).join(", ");
    return new UserError(`The game with seed ${seed} between ${names} broke off: ${cause}`);
  }
  const { name, bot } = culprit;
  if (!isLoading) return new UserError(`The bot ${name} failed in the game with seed ${seed}: ${cause}`);
  const asTyped = name === bot ? bot : `${name}=${bot}`;
  return new BadInput(`The bot ${asTyped} could not be loaded for the game with seed ${seed}: ${cause}`);
}
