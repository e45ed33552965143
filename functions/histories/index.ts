// Games that are over: exports, statistics, imports and forks.
import type { AccountHooks } from "../accounts/index.ts";
import { getExport, getTranscript, listMyExports } from "./export-routes.ts";
import { forkGame, importReplay } from "./import-and-fork-routes.ts";
import { eraseFromImports, rebuildImportIndex } from "./import-index.ts";
import { getMyStats } from "./stats-route.ts";

export const historiesFeature: AccountHooks = {
  routes: [getExport, getTranscript, listMyExports, getMyStats, importReplay, forkGame],
  forgetPlayer: eraseFromImports,
  rebuild: rebuildImportIndex,
};
