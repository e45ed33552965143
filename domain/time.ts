/** Times are RFC 3339 text in UTC with three decimals, so they sort as text. */
export const secondsAfter = (time: string, seconds: number): string =>
  new Date(Date.parse(time) + seconds * 1000).toISOString();
