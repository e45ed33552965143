export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The 97.5% quantile of Student's t. It is exact up to five degrees of freedom, and within 0.2% beyond. */
const tValue = (freedom: number): number =>
  [12.706, 4.303, 3.182, 2.776, 2.571][freedom - 1] ?? 1.96 + 2.372 / freedom + 3.2 / freedom ** 2;

/** The mean of independent samples between 0 and 1, with its 95% interval. */
export function meanWithInterval(samples: number[]): { mean: number; low: number; high: number } {
  const count = samples.length;
  const mean = sum(samples) / count;
  const squares = sum(samples.map((sample) => (sample - mean) ** 2));
  if (squares < 1e-12) {
    // Equal samples do not prove certainty. Up to this share of all samples could differ without our having met one.
    const unseen = 1 - 0.025 ** (1 / count);
    return { mean, low: mean * (1 - unseen), high: mean + (1 - mean) * unseen };
  }
  const margin = tValue(count - 1) * Math.sqrt(squares / (count - 1) / count);
  return { mean, low: Math.max(0, mean - margin), high: Math.min(1, mean + margin) };
}
