// `help-game/client`: the typed API client, for Node and browsers.
import { accountCalls } from "./account.ts";
import { clubCalls, clubWatchers } from "./clubs.ts";
import { gameCalls } from "./games.ts";
import { listCalls } from "./lists.ts";
import { shareSocket } from "./live.ts";
import { mailCalls } from "./mail.ts";
import { moveCalls } from "./moves.ts";
import type { ClientOptions } from "./options.ts";
import { orderCalls } from "./orders.ts";
import { peopleCalls } from "./people.ts";
import { playCall } from "./play.ts";
import { siteCalls } from "./site.ts";
import { createTransport } from "./transport.ts";
import { watchers } from "./watchers.ts";

export type { Club, Member, Season } from "./clubs.ts";
export { ApiError, ConnectionError } from "./errors.ts";
export type { ClientOptions, Retry } from "./options.ts";
export type { Choose, ChooseInput, PlayOptions } from "./play.ts";
export type * from "./types.ts";

function methodsFor(options: ClientOptions) {
  const transport = createTransport(options);
  const { live = !options.fetch && !options.sleep } = options;
  const subscribe = live ? shareSocket(transport, options) : undefined;
  return {
    /** The server's time in milliseconds, as `Date.now()` gives this device's. Compare deadlines with it. */
    now: transport.now,
    /** Subscribes to a topic on the shared socket, for a watcher of your own. Undefined unless the client is `live`. */
    subscribe,
    ...accountCalls(transport),
    ...mailCalls(transport),
    ...gameCalls(transport),
    ...moveCalls(transport),
    ...clubCalls(transport),
    ...listCalls(transport),
    ...orderCalls(transport),
    ...peopleCalls(transport),
    ...siteCalls(transport),
    ...watchers(transport, subscribe),
    /** Plays all of the player's games with `choose`, until the signal aborts. */
    play: playCall(transport, subscribe),
    ...clubWatchers(transport, subscribe),
  };
}

/** An interface keeps its name, so a program's own declarations need none of the types that lie inside this package. */
export interface Client extends ReturnType<typeof methodsFor> {}

/** One method for each operation of openapi.yaml, under its `operationId`, with iterators and watchers on top. */
export const createClient = (options: ClientOptions): Client => methodsFor(options);
