// A table of n seats gives n points, split evenly among its winners. So an average player expects one at any table.
import type { Season } from "./season.ts";

/** Points are added up in sixtieths, which any number of winners divides. Thirds then tie exactly. */
const PARTS = 60;

export interface Standing {
  /** Players with the same points and score share a rank. */
  rank: number;
  playerId: string;
  games: number;
  points: number;
  score: number;
}

/** Best first: by points, and then by the sum of the scores in the games. */
export function standingsOf({ terms, rounds }: Pick<Season, "terms" | "rounds">): Standing[] {
  const totals = terms.players.map(({ playerId }) => ({ playerId, games: 0, parts: 0, score: 0 }));
  for (const { players, result } of rounds.flat()) {
    for (const [seat, player] of players.entries()) {
      const total = totals[player];
      if (!result || !total) continue;
      total.games += 1;
      total.score += result.scores[seat] ?? 0;
      if (result.winners.includes(seat)) total.parts += (PARTS * players.length) / result.winners.length;
    }
  }
  totals.sort((a, b) => b.parts - a.parts || b.score - a.score);
  return totals.map(({ playerId, games, parts, score }) => {
    const rank = totals.findIndex((other) => other.parts === parts && other.score === score) + 1;
    return { rank, playerId, games, points: parts / PARTS, score };
  });
}
