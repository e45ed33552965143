// Who sits where in each game, and with which cards. Entrants are numbers here.
import { createHmac } from "node:crypto";
import { seededRandom } from "../../domain/seeded-random.ts";

export interface Table {
  /** It fixes the deals, as `seed` does on the API. */
  seed: string;
  /** The entrants, by seat. */
  seating: number[];
}

/** Every deal is played once per rotation of the seats, so that each bot gets each seat's luck. */
export function* rotations(entrants: number, seed: string): Generator<Table, never> {
  for (let deal = 0; ; deal++) {
    // Neighbours matter, so each deal has its own order round the table.
    const order = drawOrder(entrants, seededRandom(JSON.stringify(["order", seed, deal])));
    for (let cut = entrants; cut > 0; cut--) {
      yield { seed: `${seed}-${deal}`, seating: [...order.slice(cut), ...order.slice(0, cut)] };
    }
  }
}

/** How many patterns are drawn for a cycle, of which the most even one is played. */
const CANDIDATES_PER_ENTRANT = 8;

/**
 * The entrants stand in a ring, and a pattern picks a table from it. A cycle of games turns the pattern once round the
 * ring, so that each entrant has each seat once. All pairs with the same gap in the ring then meet alike, so the next
 * pattern is the one whose gaps have been used least.
 */
export function* leagueTables(entrants: number, seats: number, seed: string): Generator<Table, never> {
  const random = seededRandom(JSON.stringify(["league", seed]));
  const uses = Array<number>(entrants * seats).fill(0);
  for (let game = 0; ; ) {
    let best = { pattern: [] as number[], cost: Number.POSITIVE_INFINITY };
    for (let tried = 0; tried < CANDIDATES_PER_ENTRANT * entrants; tried++) {
      const pattern = drawPattern(entrants, seats, random);
      const cost = countGaps(pattern, entrants, uses, 1);
      countGaps(pattern, entrants, uses, -1);
      if (cost < best.cost) best = { pattern, cost };
    }
    countGaps(best.pattern, entrants, uses, 1);
    for (let turn = 0; turn < entrants; turn++) {
      // A game's seed shows in its export and in a fault's message, and must tell nothing about another game's.
      const own = createHmac("sha256", seed).update(`game ${game++}`).digest("hex");
      yield { seed: own, seating: best.pattern.map((place) => (place + turn) % entrants) };
    }
  }
}

/**
 * Changes the count of each gap in the pattern: once for the two sharing a table, and once for how many seats apart
 * they sit. It returns the sum of the new counts.
 */
function countGaps(pattern: number[], entrants: number, uses: number[], change: 1 | -1): number {
  const seats = pattern.length;
  let sum = 0;
  for (let seat = 0; seat < seats; seat++) {
    for (let apart = 1; apart < seats; apart++) {
      const gap = ((pattern[(seat + apart) % seats] as number) - (pattern[seat] as number) + entrants) % entrants;
      for (const index of [gap, apart * entrants + gap]) {
        uses[index] = (uses[index] as number) + change;
        sum += uses[index];
      }
    }
  }
  return sum;
}

function drawPattern(entrants: number, seats: number, random: () => number): number[] {
  const places = new Set<number>();
  while (places.size < seats) places.add(Math.floor(random() * entrants));
  return [...places];
}

/** The first entrant comes first, and the others follow by lot. */
function drawOrder(entrants: number, random: () => number): number[] {
  const lots = Array.from({ length: entrants }, (_, entrant) => ({ entrant, lot: entrant === 0 ? -1 : random() }));
  return lots.sort((a, b) => a.lot - b.lot).map(({ entrant }) => entrant);
}
