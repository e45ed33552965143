// The club that `--club` names: joining it, and knowing its members.
import type { Client } from "../../client/index.ts";
import { isNotFound } from "../api-fault.ts";
import { type ClubLink, clubNamed } from "../links.ts";
import { BadInput, UserError } from "../user-error.ts";

export function clubLinkIn(text: string): ClubLink {
  const link = clubNamed(text);
  if (!link)
    throw new BadInput(`${text} is no club's link, such as https://play.example.org/#/clubs/ID?invite=INVITE.`);
  return link;
}

/** A site can have several addresses, so the club is looked for on ours, whichever the link names. */
export async function joinClub(client: Client, site: string, link: ClubLink, signal: AbortSignal) {
  try {
    return await client.joinClub(link.id, { invite: link.invite }, { signal });
  } catch (error) {
    if (!isNotFound(error)) throw error;
    const advice =
      link.site === site
        ? "Ask an organiser for the current link, with its invite."
        : `To play on ${link.site}, set HELP_URL to it, and HELP_TOKEN to a token from there.`;
    throw new UserError(`${site} has no club that this link opens. ${advice}`);
  }
}

/** Members come and go, so this asks each time. Once the bot itself is out, it knows none. */
export async function isMember(client: Client, clubId: string, playerId: string | null, signal: AbortSignal) {
  try {
    return (await client.getClub(clubId, { signal })).members.some(({ id }) => id === playerId);
  } catch (error) {
    if (isNotFound(error)) return false;
    throw error;
  }
}
