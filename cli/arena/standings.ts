// Adds up the games of a run, and shows the result.
import { styleText } from "node:util";
import { printable } from "../../domain/printable.ts";
import { optionsOn, RULE_OPTIONS } from "../../domain/rules/options.ts";
import { counted } from "../io/print.ts";
import { meanWithInterval, NO_SAMPLES, placesOf, withSample } from "./interval.ts";
import type { Result, Tournament } from "./tournament.ts";

export type Standings = ReturnType<ReturnType<typeof createTally>["standings"]>;

export function createTally({ entrants, isLeague, seats, games, seed, rules }: Tournament) {
  // The games of one deal are not independent, so together they make one sample.
  const gamesPerDeal = isLeague ? 1 : seats;
  const tallies = entrants.map(({ name }) => ({
    ...{ name, games: 0, forfeits: 0, moves: 0, ms: 0 },
    ...{ winsOfDeal: 0, samples: NO_SAMPLES },
  }));

  return {
    add({ match, outcomes }: Result): void {
      for (const [seat, { number }] of match.seating.entries()) {
        const [tally, outcome] = [tallies[number], outcomes[seat]];
        if (!tally || !outcome) throw new RangeError(`Seat ${seat} has no outcome`);
        tally.games += 1;
        tally.forfeits += Number(outcome.fault !== undefined || match.absent.includes(seat));
        tally.moves += outcome.moves;
        tally.ms += outcome.ms;
        tally.winsOfDeal += outcome.win;
        if (tally.games % gamesPerDeal > 0) continue;
        tally.samples = withSample(tally.samples, tally.winsOfDeal / gamesPerDeal);
        tally.winsOfDeal = 0;
      }
    },

    standings() {
      const league = tallies.map(({ samples }) => samples);
      const rows = tallies.map(({ name, games, forfeits, moves, ms, samples }) => {
        const { mean, low, high } = meanWithInterval(samples);
        const row = { bot: name, share: mean, low, high, moves, msPerMove: ms / Math.max(1, moves), games, forfeits };
        return { ...row, ...(isLeague && placesOf(samples, league, seats)) };
      });
      return { seed, games, deals: games / gamesPerDeal, seats, rules, entrants: rows };
    },
  };
}

type Row = Standings["entrants"][number];
type Column = [heading: string, cell: (row: Row) => string];

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

const BOT: Column = ["Bot", ({ bot }) => printable(bot)];
const PLACE: Column = ["Place", ({ bestPlace: best, worstPlace: worst }) => [...new Set([best, worst])].join(" to ")];
const FORFEITS: Column = ["Forfeits", ({ forfeits }) => String(forfeits)];
const FIGURES: Column[] = [
  ["Wins", ({ share }) => percent(share)],
  ["95% interval", ({ low, high }) => `${percent(low)} to ${percent(high)}`],
  ["ms a move", ({ msPerMove }) => msPerMove.toFixed(2)],
];

export function standingsInWords({ seed, games, deals, seats, rules, entrants }: Standings, isLeague: boolean): string {
  const terms = [counted(rules.pointsToWin, "point"), ...optionsOn(rules).map((key) => RULE_OPTIONS[key].name)];
  const ending = `to ${terms.join("; ")}. Seed: ${printable(seed)}`;
  if (!isLeague)
    return `${games} games on ${counted(deals, "deal")}, ${ending}\n${tableOf([BOT, ...FIGURES], entrants)}`;

  const ranking = entrants.toSorted((a, b) => b.share - a.share);
  const isOpen = entrants.some(({ bestPlace, worstPlace }) => bestPlace !== worstPlace);
  return [
    `${games} games at tables of ${seats}, ${(games * seats) / entrants.length} for each bot, ${ending}\n`,
    tableOf([PLACE, BOT, ...FIGURES, FORFEITS], ranking),
    isOpen ? "These games cannot tell apart the places within a range. More --games narrow it.\n" : "",
  ].join("");
}

function tableOf(columns: Column[], rows: Row[]): string {
  const padded = columns.map((column) => {
    const [heading, cell] = column;
    const cells = [heading, ...rows.map(cell)];
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((text) => (column === BOT || column === PLACE ? text.padEnd(width) : text.padStart(width)));
  });
  const line = (index: number) => padded.map((cells) => cells[index]).join("  ");
  return `${[styleText("bold", line(0)), ...rows.map((_, index) => line(index + 1))].join("\n")}\n`;
}
