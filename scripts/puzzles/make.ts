// Writes domain/puzzle/set.ts. It goes through seeded games of `normal` bots, and takes at most one position of each.
// While the bots and the search stay as they are, it writes the same file again.
import { writeFileSync } from "node:fs";
import { cheapestOf } from "../../domain/bots/normal.ts";
import { sha256Hex } from "../../domain/hashes.ts";
import { afterMove, dealt, SOLVER, type StoredPuzzle, spelled } from "../../domain/puzzle/stored-game.ts";
import { analyseWith, FIRST_LOOK, type Search } from "../../domain/review/analyse.ts";
import { MAX_SEATS, MIN_SEATS } from "../../domain/rules/cards.ts";
import { legalMoves } from "../../domain/rules/legal-moves.ts";
import type { Move } from "../../domain/terms.ts";
import { type Sight, seenBy } from "../../domain/views/sight.ts";
import { HABITS } from "./habits.ts";

/** It is more than any year has days. */
const SIZE = 368;

const isCheapest = (move: Move, moves: Move[]) => move === cheapestOf(moves);

/** How many more puzzles may have an answer of some sort. A position is passed over if its answer's sort is full. */
const limits: { room: number; covers(answer: Move, moves: Move[]): boolean }[] = [
  { room: SIZE / 4, covers: isCheapest },
  { room: (SIZE * 3) / 4, covers: (answer, moves) => !isCheapest(answer, moves) },
  // Low numbers would crowd out the rarer kinds of move.
  { room: 60, covers: (answer, moves) => answer.type === "number" && isCheapest(answer, moves) },
  // That is under two days in five. With no limit, the highest number would solve more than half.
  ...Object.values(HABITS).map((habit) => ({
    room: 144,
    covers: (answer: Move, moves: Move[]) => answer === habit(moves),
  })),
];

/** With two, a guess would be right every other day. */
const FEWEST_MOVES = 3;
const LEAD = 0.03;
const MOST_GAMES = 20_000;

/** In each of these, the same move must lead all others by that much. Each has deals of its own. */
const HURDLES: { search: Search; lead: number; margins: number }[] = [
  // Two cheap searches find the candidates.
  { search: { samples: 2, dealsPerSample: 50, seed: "glance" }, lead: 0.015, margins: 0 },
  { search: FIRST_LOOK, lead: LEAD, margins: 0 },
  // A whole one confirms them, with a standard error to spare.
  { search: { seed: "confirmation" }, lead: LEAD, margins: 1 },
  // This is `analyse` itself, whose figures the solver is shown.
  { search: {}, lead: LEAD, margins: 0 },
];

const limitsOn = (answer: Move, moves: Move[]) => limits.filter(({ covers }) => covers(answer, moves));

function clearlyBest(sight: Sight, wanted: Move[]): Move | undefined {
  let left = wanted;
  for (const { search, lead, margins } of HURDLES) {
    const [first, ...others] = analyseWith(sight, search);
    if (!first || others.some(({ share, margin }) => first.share - share <= lead + margins * margin)) return undefined;
    left = left.filter((move) => spelled(move) === spelled(first.move));
    if (left.length === 0) return undefined;
  }
  return left[0];
}

function takePuzzleFrom(seed: number): StoredPuzzle | undefined {
  const seats = MIN_SEATS + (seed % (MAX_SEATS - MIN_SEATS + 1));
  let position = dealt(seed, seats);
  let played = "";
  while (position.game.turn) {
    const moves = legalMoves(position.game);
    const hasChoice = position.game.turn.seat === SOLVER.seat && moves.length >= FEWEST_MOVES;
    const wanted = hasChoice ? moves.filter((move) => limitsOn(move, moves).every(({ room }) => room > 0)) : [];
    const best = wanted.length > 0 && clearlyBest(seenBy(SOLVER.seat, position), wanted);
    if (best) {
      for (const limit of limitsOn(best, moves)) limit.room -= 1;
      return [seed, seats, played, spelled(best)];
    }
    const move = cheapestOf(moves);
    played += spelled(move);
    position = afterMove(position, move);
  }
  return undefined;
}

const puzzles: StoredPuzzle[] = [];
for (let seed = 1; puzzles.length < SIZE; seed++) {
  if (seed > MOST_GAMES) throw new Error(`${MOST_GAMES} games had only ${puzzles.length} puzzles`);
  const puzzle = takePuzzleFrom(seed);
  if (puzzle) console.log(`Puzzle ${puzzles.push(puzzle)}: ${puzzle.join(" ")}`);
}

// The common answers were found first, so the set is shuffled.
const lotOf = ([seed]: StoredPuzzle) => sha256Hex(`day ${seed}`);
puzzles.sort((a, b) => (lotOf(a) < lotOf(b) ? -1 : 1));

writeFileSync(
  "domain/puzzle/set.ts",
  `// Written by \`npm run puzzles\`. Another set gives each date another puzzle, and sites then differ by their release.
import type { StoredPuzzle } from "./stored-game.ts";

export const PUZZLES: readonly StoredPuzzle[] = [
${puzzles.map((puzzle) => `  [${puzzle.map((part) => JSON.stringify(part)).join(", ")}],\n`).join("")}];
`,
);
const { user, system } = process.cpuUsage();
console.log(`Wrote ${puzzles.length} puzzles, in ${Math.round((user + system) / 1e6)} seconds of CPU.`);
