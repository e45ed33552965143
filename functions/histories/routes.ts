import { getExport, getTranscript, listMyExports } from "./export-routes.ts";
import { forkGame } from "./fork-route.ts";
import { importReplay } from "./import-route.ts";
import { getMyStats } from "./stats-route.ts";

export const ROUTES = [getExport, getTranscript, listMyExports, getMyStats, importReplay, forkGame];
