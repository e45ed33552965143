// What the shares of the wins prove, and what may be chance.

/** Independent samples between 0 and 1. Only their sums are kept, so a long run needs no more memory. */
export interface Samples {
  count: number;
  sum: number;
  squares: number;
}

export const NO_SAMPLES: Samples = { count: 0, sum: 0, squares: 0 };

export const withSample = ({ count, sum, squares }: Samples, sample: number): Samples => ({
  count: count + 1,
  sum: sum + sample,
  squares: squares + sample ** 2,
});

/** The 97.5% quantile of Student's t. It is exact up to five degrees of freedom, and within 0.2% beyond. */
const tValue = (freedom: number): number =>
  [12.706, 4.303, 3.182, 2.776, 2.571][freedom - 1] ?? 1.96 + 2.372 / freedom + 3.2 / freedom ** 2;

/** The mean, with its 95% interval. */
export function meanWithInterval({ count, sum, squares }: Samples): { mean: number; low: number; high: number } {
  const mean = sum / count;
  const variance = squares / count - mean ** 2;
  if (variance < 1e-10) {
    // Equal samples do not prove certainty. Up to this share of all samples could differ without our having met one.
    const unseen = 1 - 0.025 ** (1 / count);
    return { mean, low: mean * (1 - unseen), high: mean + (1 - mean) * unseen };
  }
  const margin = tValue(count - 1) * Math.sqrt(variance / (count - 1));
  return { mean, low: Math.max(0, mean - margin), high: Math.min(1, mean + margin) };
}

/**
 * The best and the worst place, from 1, that an entrant of a league may deserve. All have played equally many games.
 * The 5% risk of an error is split among all pairs, or a large league would nearly always part some equal bots.
 */
export function placesOf(own: Samples, league: Samples[], seats: number): { bestPlace: number; worstPlace: number } {
  const pairs = (league.length * (league.length - 1)) / 2;
  const meetings = (own.count * (seats - 1)) / (league.length - 1);
  const isAhead = (a: Samples, b: Samples) => a.sum > b.sum && chanceOfGap(a, b, meetings) < 0.05 / pairs;
  return {
    bestPlace: 1 + league.filter((other) => isAhead(other, own)).length,
    worstPlace: league.length - league.filter((other) => isAhead(own, other)).length,
  };
}

/** An upper bound on the chance that two equal bots end as far apart as these. */
function chanceOfGap(a: Samples, b: Samples, meetings: number): number {
  const mean = (a.sum + b.sum) / (a.count + b.count);
  // At the same table, one's win is the other's loss. That widens the gap, by at most the last term.
  const variance = a.squares + b.squares - (a.count + b.count) * mean ** 2 + 2 * meetings * mean ** 2;
  const z = Math.abs(a.sum - b.sum) / Math.sqrt(variance);
  // Both tails of the normal distribution, by Mills' ratio.
  return (Math.sqrt(2 / Math.PI) * Math.exp(-(z ** 2) / 2)) / z;
}
