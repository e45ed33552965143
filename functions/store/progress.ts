// How far the worker has followed a game.
import * as z from "zod";
import type { Key, Row, StateTable } from "./state-table.ts";

const Progress = z.object({
  /** The lists and the notices are done up to here. */
  version: z.int(),
  /** The time of the game's timer. */
  due: z.string().nullable(),
  /** The version whose deadline has had its reminder. */
  reminded: z.int(),
});
export type Progress = z.infer<typeof Progress>;

export const NO_PROGRESS: Progress = { version: 0, due: null, reminded: 0 };

const progressKey = (gameId: string): Key => ({ pk: `game#${gameId}`, sk: "progress" });

export function createProgress(state: StateTable) {
  return {
    read: (gameId: string) => state.get(progressKey(gameId), Progress),

    /** False when another worker has written since `read`. */
    advance: async (gameId: string, read: Row<Progress> | null, progress: Progress): Promise<boolean> =>
      (await state.replace(progressKey(gameId), read, progress)) !== null,

    reset: (gameId: string, progress: Progress) => state.put(progressKey(gameId), progress),
  };
}
