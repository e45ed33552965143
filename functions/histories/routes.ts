import { getExport, getTranscript, listMyExports } from "./export-routes.ts";
import { forkGame, importReplay } from "./import-and-fork-routes.ts";
import { getMyStats } from "./stats-route.ts";

export const ROUTES = [getExport, getTranscript, listMyExports, getMyStats, importReplay, forkGame];
