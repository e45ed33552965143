// Long polling, which also suits a server that never waits.
import type { InviteOptions } from "./options.ts";
import { retryAfterMs } from "./pauses.ts";
import type { Call, Transport } from "./transport.ts";

const WAIT_SECONDS = 25;

/** Answers without news come no faster than this, whatever a server or a proxy does to `wait` and `Retry-After`. */
const IDLE_INTERVAL_MS = 1000;

export type PollCall<Body> = (query: { wait?: number }) => Call<Body>;

export interface Poll<Body> {
  /** Asks until an answer is news. The first request does not wait, so that it shows how things stand. */
  next(call: PollCall<Body>, isNews: (body: Body) => boolean): Promise<Body>;
}

export function startPoll<Body>({ send, sleep }: Transport, { signal, invite }: InviteOptions): Poll<Body> {
  let tag: string | undefined;
  let query: { wait?: number } = {};
  let pauseMs = 0;

  return {
    async next(call, isNews) {
      for (;;) {
        if (pauseMs > 0) await sleep(pauseMs, signal);
        const began = performance.now();
        const headers = { "If-None-Match": tag, "Help-Invite": invite };
        const waitSeconds = query.wait ?? 0;
        const { data, response } = await send({ signal, headers, waitSeconds, isRepeatable: true }, call(query));
        tag = response.headers.get("etag") ?? tag;
        query = { wait: WAIT_SECONDS };
        pauseMs = retryAfterMs(response.headers) ?? 0;
        if (data !== undefined && isNews(data)) return data;
        if (waitSeconds > 0) pauseMs = Math.max(pauseMs, IDLE_INTERVAL_MS - (performance.now() - began));
      }
    },
  };
}
