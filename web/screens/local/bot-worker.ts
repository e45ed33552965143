// The bots think away from the page's thread, so that `hard` never freezes it.
import { BOTS } from "../../../domain/bots/levels.ts";
import { seededRandom } from "../../../domain/seeded-random.ts";
import type { BotLevel, Move } from "../../../domain/terms.ts";
import type { Sight } from "../../../domain/views/sight.ts";

export type BotQuestion = Sight & { level: BotLevel; seed: string };

export interface BotAnswer {
  /** That of the view which the move answers. */
  version: number;
  move: Move;
}

addEventListener("message", ({ data: { level, view, events, seed } }: MessageEvent<BotQuestion>) => {
  const move = BOTS[level]({ view, events, random: seededRandom(seed) });
  postMessage({ version: view.version, move } satisfies BotAnswer);
});
