// What the rooms add up to: every route, every job, and who is told of what. Lambda and the local server both run this.

import { accountRoutes } from "./accounts/account-routes.ts";
import { authenticate } from "./accounts/authenticate.ts";
import { BLOCK_CAPS, forgetBlocks } from "./accounts/blocks.ts";
import { type Forgetter, playerJob } from "./accounts/deletion.ts";
import { forgetListing, rebuildDirectory } from "./accounts/directory.ts";
import { CONSENT_ROUTES } from "./accounts/oauth/consent-route.ts";
import { OAUTH_ENDPOINTS } from "./accounts/oauth/standard-routes.ts";
import { accountData, type Disclosure } from "./accounts/player-data.ts";
import { SIGN_IN_ROUTES, SIGN_UP_CAPS } from "./accounts/sign-in-routes.ts";
import { TOKEN_ROUTES } from "./accounts/token-routes.ts";
import { chatJob, eraseMessagesBy, tellOfChat } from "./chat/messages.ts";
import { chatData } from "./chat/player-data.ts";
import { CHAT_CAPS, CHAT_ROUTES } from "./chat/routes.ts";
import { CLUB_CAPS } from "./clubs/club.ts";
import { announceTable, tableHintJob } from "./clubs/hints.ts";
import { clubsData, leaveAllClubs } from "./clubs/membership.ts";
import { rebuildClubs } from "./clubs/rebuild.ts";
import { CLUB_ROUTES } from "./clubs/routes/clubs.ts";
import { SEASON_ROUTES } from "./clubs/routes/seasons.ts";
import { advanceSeason, seasonJob, seasonsFollower } from "./clubs/run-season.ts";
import type { Follower } from "./games/followers.ts";
import { gameJob } from "./games/log/game-log.ts";
import { rebuildProgress } from "./games/rebuild.ts";
import { GAME_ROUTES } from "./games/routes.ts";
import { eraseTitles, titlesData } from "./games/titles.ts";
import { COPY_ROUTES, IMPORT_CAPS } from "./histories/copy-routes.ts";
import { EXPORT_ROUTES } from "./histories/export-routes.ts";
import { eraseFromImports, importsData, rebuildImportIndex } from "./histories/import-index.ts";
import { listsFollower } from "./lists/follower.ts";
import { gamesData } from "./lists/inbox.ts";
import { rebuildLists } from "./lists/rebuild.ts";
import { LIST_ROUTES } from "./lists/routes.ts";
import { countAhead, countAheadJob } from "./lists/statistics.ts";
import { LIVE_ROUTES } from "./live/route.ts";
import { SOCKET_CAPS } from "./live/socket-routes.ts";
import { chatAccessFollower, hintsFollower, rematchFollower } from "./live/topics.ts";
import { deliver, deliveryJob } from "./notifications/deliver.ts";
import { DELIVERY_CAPS } from "./notifications/deliveries.ts";
import { forgetNotifications } from "./notifications/forget.ts";
import { changeChannelsLanguage } from "./notifications/language.ts";
import { MAIL_CAPS } from "./notifications/mail/mailboxes.ts";
import { letterJob } from "./notifications/mail/outbox.ts";
import { MAIL_ROUTES } from "./notifications/mail/routes.ts";
import { sendLetter } from "./notifications/mail/send-letter.ts";
import type { Mailer } from "./notifications/mail/smtp.ts";
import { noteReturnedMail, returnedJob, stopJob, stopMail } from "./notifications/mail/stops.ts";
import { notificationsData } from "./notifications/player-data.ts";
import { PUSH_ROUTES } from "./notifications/push/routes.ts";
import { WEBHOOK_ROUTES } from "./notifications/webhook/routes.ts";
import { dataRoutes } from "./operator/data-routes.ts";
import { PLAYER_ROUTES } from "./operator/player-routes.ts";
import { REPORT_ROUTES } from "./operator/report-routes.ts";
import { forgetReportsOf, REPORT_CAPS, reportsData } from "./operator/reports.ts";
import { SITE_ROUTES } from "./operator/site-routes.ts";
import { STATUS_ROUTES } from "./operator/status-routes.ts";
import { PEOPLE_ROUTES } from "./people/routes.ts";
import { allOf } from "./platform/all-of.ts";
import { WORK_CAPS } from "./platform/allowances.ts";
import type { Env } from "./platform/environment.ts";
import type { Api } from "./platform/http/app.ts";
import { REQUEST_CAPS } from "./platform/http/rate-limits.ts";
import { type JobHandler, jobHandler } from "./platform/jobs/job-kind.ts";
import { sweep, sweepJob } from "./platform/jobs/sweep.ts";
import type { Rebuild } from "./platform/services.ts";
import { voidAllCounts } from "./platform/tallies.ts";
import { ADMISSION_CAPS } from "./play/admission.ts";
import { invitationsFollower } from "./play/invitations.ts";
import { nudgeJob, sendNudge } from "./play/nudge.ts";
import { forgetOpenings, OPENING_CAPS } from "./play/open-games.ts";
import { eraseOrders, ordersData } from "./play/orders.ts";
import { MOVE_ROUTES } from "./play/routes/moves.ts";
import { ORDERS_ROUTES } from "./play/routes/orders.ts";
import { OVER_DAYS_ROUTES } from "./play/routes/over-days.ts";
import { SEATING_ROUTES } from "./play/routes/seating.ts";
import { clockFollower } from "./play/worker/clock.ts";
import { afterOutageJob, followGame, wakeAllGames } from "./play/worker/follow-game.ts";
import { followPlayer, leaveAllGames } from "./play/worker/follow-player.ts";
import { noticesFollower } from "./play/worker/notices.ts";
import { searchAndMove, searchJob, type Think } from "./play/worker/search.ts";
import { DOCUMENT_ENDPOINTS, HEALTH_ROUTES } from "./reference/routes.ts";
import { REVOCATION_ROUTES } from "./revocation/routes.ts";
import { type Settings, settingsFrom } from "./settings.ts";

/** What each room holds about a player. Together these make the document that a player can download. */
const DISCLOSURES: Disclosure[] = [
  accountData,
  notificationsData,
  clubsData,
  reportsData,
  gamesData,
  titlesData,
  ordersData,
  importsData,
  chatData,
];

export const API: Api = {
  authenticate,
  operations: [
    SIGN_IN_ROUTES,
    accountRoutes([changeChannelsLanguage]),
    TOKEN_ROUTES,
    REVOCATION_ROUTES,
    CONSENT_ROUTES,
    WEBHOOK_ROUTES,
    PUSH_ROUTES,
    SEATING_ROUTES,
    GAME_ROUTES,
    MOVE_ROUTES,
    OVER_DAYS_ROUTES,
    ORDERS_ROUTES,
    LIST_ROUTES,
    MAIL_ROUTES,
    CHAT_ROUTES,
    EXPORT_ROUTES,
    COPY_ROUTES,
    CLUB_ROUTES,
    SEASON_ROUTES,
    PEOPLE_ROUTES,
    SITE_ROUTES,
    STATUS_ROUTES,
    PLAYER_ROUTES,
    dataRoutes(DISCLOSURES),
    REPORT_ROUTES,
    LIVE_ROUTES,
    HEALTH_ROUTES,
  ].flat(),
  endpoints: [...OAUTH_ENDPOINTS, ...DOCUMENT_ENDPOINTS],
};

/** These are told, side by side, whenever a game has moved on. */
export const FOLLOWERS: Follower[] = [
  hintsFollower,
  clockFollower,
  noticesFollower,
  listsFollower,
  chatAccessFollower,
  rematchFollower,
  invitationsFollower,
  seasonsFollower,
];

/** These are told, side by side, that a player has deleted their account. */
export const FORGETTERS: Forgetter[] = [
  forgetBlocks,
  forgetListing,
  eraseTitles,
  forgetNotifications,
  leaveAllGames,
  eraseOrders,
  forgetOpenings,
  eraseMessagesBy,
  eraseFromImports,
  leaveAllClubs,
  forgetReportsOf,
];

/** `help-game rebuild` runs these, one after another. */
export const REBUILDS: Rebuild[] = [rebuildDirectory, rebuildProgress, rebuildLists, rebuildImportIndex, rebuildClubs];

/** What each type of job does. Lambda and the local server each have their own way to search, and to send mail. */
export const jobHandlers = ({ think, mailer }: { think: Think; mailer: Mailer }): JobHandler[] => [
  jobHandler(sweepJob, sweep),
  jobHandler(afterOutageJob, (services) => allOf([wakeAllGames(services), voidAllCounts(services)])),
  jobHandler(gameJob, (services, job) => followGame(services, FOLLOWERS, job)),
  jobHandler(playerJob, (services, job) => followPlayer(services, FORGETTERS, job)),
  jobHandler(countAheadJob, (services, { playerId }) => countAhead(services, playerId)),
  jobHandler(searchJob, (services, job) => searchAndMove(services, think, job)),
  jobHandler(nudgeJob, sendNudge),
  jobHandler(deliveryJob, (services, job) => deliver(services, mailer, job)),
  jobHandler(letterJob, (services, job) => sendLetter(services, mailer, job)),
  jobHandler(stopJob, (services, { addressId, reason }) => stopMail(services, addressId, reason)),
  jobHandler(returnedJob, noteReturnedMail),
  jobHandler(chatJob, tellOfChat),
  jobHandler(seasonJob, advanceSeason),
  jobHandler(tableHintJob, announceTable),
];

export const CAPS = {
  ...REQUEST_CAPS,
  ...WORK_CAPS,
  ...SIGN_UP_CAPS,
  ...SOCKET_CAPS,
  ...OPENING_CAPS,
  ...ADMISSION_CAPS,
  ...IMPORT_CAPS,
  ...CLUB_CAPS,
  ...BLOCK_CAPS,
  ...CHAT_CAPS,
  ...MAIL_CAPS,
  ...REPORT_CAPS,
  ...DELIVERY_CAPS,
};

export const readSettings = (env: Env): Settings => settingsFrom(env, CAPS);
