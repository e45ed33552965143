import * as z from "zod";
import { EventSchema } from "../event-schemas.ts";
import { eventsFor, openGame } from "../game-view.ts";
import { operation } from "../operation.ts";
import { listOf, pageOf, pageQuery, placeOf } from "../pages.ts";
import { GameParams, numeral, Version } from "../parameters.ts";

export const listEvents = operation({
  id: "listEvents",
  method: "get",
  path: "/v1/games/{id}/events",
  tag: "Games",
  summary: "List a game's events",
  description: "Oldest first. While the game runs you get what your seat would see at a table; afterwards, everything.",
  access: "watch",
  params: GameParams,
  query: z.object({ after: numeral(Version).default(0).describe("Only events after this version."), ...pageQuery }),
  headers: ["Help-Invite"],
  answer: { status: 200, description: "A page of events.", schema: listOf("EventList", EventSchema) },
  problems: [],
  async handle(call) {
    const { cursor, limit } = call.query;
    const list = `events#${call.params.id}`;
    const after = Number(placeOf(list, cursor, /^\d{1,9}$/) ?? call.query.after);
    const stored = await openGame(call, call.params.id);
    const events = await call.services.log.eventsAfter(stored, after, limit + 1);
    return pageOf(list, eventsFor(call, stored, events), limit, (event) => String(event.version));
  },
});
