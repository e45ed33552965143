// An imported game shows the names that its file gave, never those of accounts here that happen to have its ids.
import * as z from "zod";
import type { Names } from "../../domain/view.ts";
import type { Key, StateTable } from "./state-table.ts";

const Pairs = z.array(z.tuple([z.string(), z.string()]));

const namesKey = (gameId: string): Key => ({ pk: `game#${gameId}`, sk: "names" });

export function createReplayNames(state: StateTable) {
  return {
    /** The first names stay: a request that reuses a key must change nothing. */
    async keep(gameId: string, names: Names): Promise<void> {
      await state.replace(namesKey(gameId), null, [...names]);
    },

    of: async (gameId: string): Promise<Names> => new Map((await state.get(namesKey(gameId), Pairs))?.data),
  };
}
