// Running a site: what it says about itself, the players' reports, and what its operator can do about them.
import type { AccountHooks } from "../accounts/index.ts";
import { hideGame } from "./game-route.ts";
import { findPlayers, recoverPlayer, updatePlayer } from "./player-routes.ts";
import { closeReport, createReport, listReports } from "./report-routes.ts";
import { eraseReportsOf } from "./reports.ts";
import { getSite } from "./site-route.ts";

export const operatorFeature: AccountHooks = {
  routes: [getSite, createReport, findPlayers, updatePlayer, recoverPlayer, listReports, closeReport, hideGame],
  forgetPlayer: eraseReportsOf,
};
