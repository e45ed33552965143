import { LONGEST_TIMER_MS } from "../../client/pauses.ts";

/** Waits for work that may never end. It returns undefined if the time runs out first. */
export function atMost<Result>(ms: number, work: Result | Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout;
  const late = new Promise<undefined>((resolve) => {
    timer = setTimeout(() => resolve(undefined), Math.min(ms, LONGEST_TIMER_MS));
  });
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
