// Which server to ask, for which game, and as whom.
import type { Env } from "../functions/platform/settings.ts";
import { BadInput } from "./user-error.ts";

export interface Source {
  baseUrl: string;
  token?: string;
  id?: string;
  invite?: string;
}

const GAME_ID = /^[\w-]+$/;
const GAME_LINK = /^(https?:\/\/[^#]+?)\/?(?:#|%23|v1)\/games\/([\w-]+)[^?]*(?:\?(.*))?$/;

export function sourceOf(game: string | undefined, url: string | undefined, env: Env): Source {
  const own = serverAt(url ?? (env.HELP_URL || "http://127.0.0.1:3000"));
  const token = env.HELP_TOKEN?.trim() || undefined;
  if (token && /[^!-~]/.test(token)) throw new BadInput("HELP_TOKEN holds characters that no token has.");
  if (game === undefined || GAME_ID.test(game.trim())) return { baseUrl: own, token, id: game?.trim() };

  const [, base, id, query] = GAME_LINK.exec(game.trim()) ?? [];
  if (!base) throw new BadInput(`${game} is neither a game's id nor its link.`);
  const baseUrl = url === undefined ? serverAt(base) : own;
  const invite = new URLSearchParams(query).get("invite")?.match(/^[\w-]+/)?.[0];
  // A link may come from anyone, so the token goes only to the server that the user has named.
  return { baseUrl, token: baseUrl === own ? token : undefined, id, invite };
}

/** A site's address as people paste it, without a game's link, `/v1` or a last slash. */
export function serverAt(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new BadInput(`The server's address ${text} is no http or https URL.`);
  return url.origin + url.pathname.replace(/(\/v1)?\/*$/, "");
}
