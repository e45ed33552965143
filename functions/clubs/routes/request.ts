// What the routes of clubs and of seasons share.
import * as z from "zod";
import { players } from "../../accounts/players.ts";
import type { NameSource, NamesById } from "../../platform/http/etags.ts";
import { poll, type Unnamed } from "../../platform/http/long-poll.ts";
import { type Call, SharedAnswer } from "../../platform/http/operation.ts";
import { idOf, readable } from "../../platform/http/parameters.ts";
import type { Services } from "../../platform/services.ts";
import { clubTopic } from "../club.ts";

export const TAG = "Clubs";

export const ClubParams = z.object({ id: idOf("club") });

/** The name of a club or of a season. */
export const DisplayName = readable(60);

/** The work points of writing the largest row that a club can have. */
export const CHANGE_WORK = 150;

/** A club changes with many people's doings, so its age says nothing of when to ask again. */
const RETRY_AFTER = 10;

export const withNames = async <View>(services: Services, view: Unnamed<View>): Promise<View> =>
  view.withNames(await players(services).names(view.playerIds));

/** Watchers who share a view share its list of players, and so they can share the names too. */
const namesOfList = new WeakMap<string[], NamesById>();

function sharedNames(source: NameSource): NameSource {
  // Of two reads at once the first counts, or an answer that was written from it would get the other's ETag.
  function keep(ids: string[], names: NamesById): NamesById {
    const kept = namesOfList.get(ids) ?? names;
    namesOfList.set(ids, kept);
    return kept;
  }
  return {
    names: async (ids) => namesOfList.get(ids) ?? keep(ids, await source.names(ids)),
    namesAtHand(ids) {
      const names = namesOfList.get(ids) ?? source.namesAtHand(ids);
      return names && keep(ids, names);
    },
  };
}

const sharedViews = new WeakMap<Unnamed<unknown>, Unnamed<SharedAnswer<unknown>>>();

/** With the same view and names, they can share the whole answer. */
function withSharedAnswer<View>(view: Unnamed<View>): Unnamed<SharedAnswer<View>> {
  let answer: SharedAnswer<View> | undefined;
  const shared = sharedViews.get(view) ?? {
    ...view,
    withNames: (names: NamesById) => (answer ??= new SharedAnswer(view.withNames(names))),
  };
  sharedViews.set(view, shared);
  return shared;
}

/** Answers with a club or one of its seasons. When the caller holds its tag, it waits for a change. */
export function pollClub<View>(
  call: Call<Call["caller"], { id: string }, { wait?: number }>,
  look: () => Promise<Unnamed<View>>,
) {
  return poll(call, sharedNames(players(call.services)), {
    topic: clubTopic(call.params.id),
    look: async () => withSharedAnswer(await look()),
    retryAfter: () => RETRY_AFTER,
  });
}
