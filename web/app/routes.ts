// The table of routes. A new screen is a folder of screens/, and a line here.
import type { FunctionComponent } from "preact";
import { GameScreen } from "../screens/game/game-page.tsx";
import { Home } from "../screens/home/home.tsx";
import { SignInPage } from "../screens/sign-in/sign-in.tsx";
import { SignUpPage } from "../screens/sign-up/sign-up.tsx";
import { lazy } from "../state/lazy.tsx";

/** By the path after `#/`. Only what a first visit or a turn's link needs comes with the first screen. */
const ROUTES = new Map<string, FunctionComponent>([
  ["", Home],
  ["games/:id", GameScreen],
  ["sign-in", SignInPage],
  ["sign-up", SignUpPage],
  ["authorize", lazy(async () => (await import("../screens/consent/consent.tsx")).ConsentPage)],
  ["bots", lazy(async () => (await import("../screens/bots/bots-page.tsx")).BotsPage)],
  ["clubs", lazy(async () => (await import("../screens/clubs/clubs-page.tsx")).ClubsPage)],
  ["lesson", lazy(async () => (await import("../screens/lesson/lesson-page.tsx")).LessonPage)],
  ["local", lazy(async () => (await import("../screens/local/local-page.tsx")).LocalPage)],
  ["mail", lazy(async () => (await import("../screens/mail-link/mail-link-page.tsx")).MailLinkPage)],
  ["new", lazy(async () => (await import("../screens/new-game/new-game.tsx")).NewGame)],
  ["puzzle", lazy(async () => (await import("../screens/puzzle/puzzle-page.tsx")).PuzzlePage)],
  ["replay", lazy(async () => (await import("../screens/replay/replay-page.tsx")).ReplayPage)],
  ["rules", lazy(async () => (await import("../screens/rules/rules.tsx")).Rules)],
  ["settings", lazy(async () => (await import("../screens/settings/settings.tsx")).Settings)],
  ["stats", lazy(async () => (await import("../screens/stats/stats.tsx")).Stats)],
]);

/** It has no address, and takes the place of every screen but the rules. */
export const BannedPage = lazy(async () => (await import("../screens/banned/banned.tsx")).BannedPage);

/** A route without `:id` gets the addresses with one too. */
export const screenAt = (page: string, id: string | undefined): FunctionComponent | undefined =>
  (id !== undefined && ROUTES.get(`${page}/:id`)) || ROUTES.get(page);
