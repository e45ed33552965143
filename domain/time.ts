/** Times are RFC 3339 text in UTC with three decimals, so they sort as text. */
export const secondsAfter = (time: string, seconds: number): string =>
  new Date(Date.parse(time) + seconds * 1000).toISOString();

/** The pause that a `Retry-After` asks for. It holds a date, or seconds, which Discord gives with a fraction. */
export function retryAfterMs(header: string | null | undefined, nowMs: number): number | undefined {
  if (!header) return undefined;
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - nowMs;
  return Number.isNaN(ms) ? undefined : Math.max(0, ms);
}

export const LONGEST_TURN_SECONDS = 30 * 86_400;
