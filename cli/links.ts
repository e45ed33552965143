// Reads a site's address, or a game's or a club's link, from the command line, in the forms in which people paste them.
import { settingIn } from "../functions/platform/environment.ts";
import { readRoute } from "../web/base/read-route.ts";
import { BadInput } from "./user-error.ts";

export const LOCAL_SITE = "http://127.0.0.1:3000";

/** The address of a site, without a game's link, `/v1` or a last slash. */
export function siteAt(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new BadInput(`The site's address ${text} is no http or https URL, such as https://play.example.org.`);
  }
  return url.origin + url.pathname.replace(/(\/v1|\/index\.html)?\/*$/, "");
}

const GAME_ID = /^[\w-]+$/;

/** In a link of the page, the route follows a `#`, which a chat program may have escaped. */
const PAGE_LINK = /(https?:\/\/\S+?)(?:#|%(?:25)?23)(.*)/;

/** An address of the API, or a link of the page that has lost its `#`. */
const PATH_LINK = /(https?:\/\/\S+)\/((?:games|replay|clubs)\/.*)/;

/** Outside a link, the site is undefined and the route is empty. */
function readLink(text: string) {
  const [, site, route = ""] = PAGE_LINK.exec(text) ?? PATH_LINK.exec(text) ?? [];
  const { page, id, query } = readRoute(route);
  return { site, route, page, id, invite: query.get("invite") || undefined };
}

/** The game that an id or a link names. Only a link also names its site. */
export function gameNamed(text: string): { id: string; site?: string; invite?: string } {
  if (GAME_ID.test(text.trim())) return { id: text.trim() };
  const { site, page, id, invite } = readLink(text);
  if (!site || !id || (page !== "games" && page !== "replay")) {
    throw new BadInput(`${text} is neither a game's id nor its link.`);
  }
  return { id, site: siteAt(site), invite };
}

export interface ClubLink {
  id: string;
  site: string;
  invite?: string;
  /** An address of the API can name one of the club's seasons. */
  seasonId?: string;
}

/** The club that a link names, or undefined if it is no club's link. */
export function clubNamed(text: string): ClubLink | undefined {
  const { site, route, page, id, invite } = readLink(text);
  if (!site || !id || page !== "clubs") return undefined;
  return { id, site: siteAt(site), invite, seasonId: /\/seasons\/([a-z\d]+)/i.exec(route)?.[1] };
}

/** The site that the user has named, and their token. A link may come from anyone, so the token goes nowhere else. */
export function ownSiteAndToken(url?: string): { ownSite: string; token: string | undefined } {
  const ownSite = siteAt(url ?? settingIn(process.env, "HELP_URL") ?? LOCAL_SITE);
  const token = settingIn(process.env, "HELP_TOKEN");
  if (token && /[^!-~]/.test(token)) throw new BadInput("HELP_TOKEN holds characters that no token has.");
  return { ownSite, token };
}
