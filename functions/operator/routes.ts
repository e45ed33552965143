import { hideGameRoute } from "./game-route.ts";
import { findPlayers, recoverPlayer, updatePlayer } from "./player-routes.ts";
import { closeReport, createReport, listReports } from "./report-routes.ts";
import { getSite } from "./site-route.ts";

export const ROUTES = [
  getSite,
  createReport,
  findPlayers,
  updatePlayer,
  recoverPlayer,
  listReports,
  closeReport,
  hideGameRoute,
];
