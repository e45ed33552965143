// What the routes of clubs and of seasons share.
import * as z from "zod";
import { players } from "../../accounts/index.ts";
import { setTag, tagOf, tagStillHeld } from "../../platform/http/etags.ts";
import { watch } from "../../platform/http/long-poll.ts";
import { type Call, NOT_MODIFIED } from "../../platform/http/operation.ts";
import { idOf, readable } from "../../platform/http/parameters.ts";
import type { Services } from "../../platform/services.ts";
import { clubTopic } from "../club.ts";
import type { Unnamed } from "../views.ts";

export const TAG = "Clubs";

export const ClubParams = z.object({ id: idOf("club") });

export const Title = readable(60);

/** The work points of writing the largest row that a club can have. */
export const CHANGE_WORK = 150;

/** A club changes with many people's doings, so its age says nothing of when to ask again. */
const RETRY_AFTER = 10;

export const named = async <View>(services: Services, view: Unnamed<View>): Promise<View> =>
  view.withNames(await players(services).names(view.playerIds));

/** Answers with a club or one of its seasons. When the caller holds its tag, it waits for a change. */
export async function pollClub<View>(
  call: Call<Call["caller"], { id: string }, { wait?: number }>,
  look: () => Promise<Unnamed<View>>,
) {
  const accounts = players(call.services);
  const view = await watch(call, {
    topic: clubTopic(call.params.id),
    seconds: call.query.wait,
    look,
    isNews: (seen) => !tagStillHeld(call, seen, accounts),
    retryAfter: () => RETRY_AFTER,
  });
  const held = tagStillHeld(call, view, accounts);
  if (held) {
    setTag(call, held);
    return NOT_MODIFIED;
  }
  const names = await accounts.names(view.playerIds);
  setTag(call, tagOf(view, names));
  return view.withNames(names);
}
