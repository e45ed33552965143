// Games that are over: exports, statistics, imports and forks.
import type { AccountHooks } from "../accounts/index.ts";
import { eraseFromImports, rebuildImportIndex } from "./import-index.ts";

export const historiesFeature: AccountHooks = {
  loadRoutes: () => import("./routes.ts"),
  forgetPlayer: eraseFromImports,
  rebuild: rebuildImportIndex,
};
