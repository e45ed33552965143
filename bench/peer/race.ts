// What both sides play, and how they are timed.
import { sum } from "../figures.ts";
import { type Script, scriptOf } from "./script.ts";

export const AT_ONCE = 50;

export const POINTS_TO_WIN = 2;

export const raceScripts = (): Script[] =>
  Array.from({ length: AT_ONCE }, (_, index) => scriptOf(`peer ${index}`, POINTS_TO_WIN));

export interface Table {
  script: Script;
  /** Resolves with the server's acknowledgement. */
  send(step: Script["steps"][number], index: number): Promise<unknown>;
}

/** Plays all tables at once, each one move at a time. Returns the moves a second. */
export async function race(tables: Table[]): Promise<number> {
  const began = performance.now();
  await Promise.all(
    tables.map(async ({ script, send }) => {
      for (const [index, step] of script.steps.entries()) await send(step, index);
    }),
  );
  return sum(tables.map(({ script }) => script.steps.length)) / ((performance.now() - began) / 1000);
}

/** Asks until the answer is yes. */
export async function until(what: string, isDone: () => Promise<boolean>): Promise<void> {
  const deadline = performance.now() + 60_000;
  while (!(await isDone())) {
    if (performance.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
