// Keeps one WebSocket open. It sends pings, notices when no answer comes, and then connects again.
import { backoffMs, later } from "./pauses.ts";
import type { Transport } from "./transport.ts";
import type { Schemas } from "./types.ts";

/** How long connecting or a pong may take. */
const ANSWER_MS = 8000;

/** Each ping costs the operator money, so they grow rarer while nothing happens. AWS cuts a socket after ten idle minutes. */
export const PING_MS = { soonest: 30_000, latest: 270_000 };

const LONGEST_BACKOFF_MS = 60_000;

export interface SocketEvents {
  opened(): void;
  received(message: Schemas["LiveServerMessage"]): void;
  /** `isBlocked` means that the socket did not open, or not for long. Watchers should then poll at once. */
  lost(isBlocked: boolean): void;
}

/** Node 20 has no WebSocket, and that of later versions would keep the process alive. So Node gets the `ws` package. */
async function connectTo(url: string): Promise<WebSocket & { terminate?(): void }> {
  // The name stands in a variable, so that a bundler for browsers leaves the package out.
  const name = globalThis.process?.versions?.node && "ws";
  const ws = name && (await import(/* @vite-ignore */ /* webpackIgnore: true */ name).catch(() => undefined));
  if (!ws) return new WebSocket(url);
  return new ws.WebSocket(url).on("upgrade", ({ socket }: { socket: { unref(): void } }) => socket.unref());
}

export function keepSocket({ baseUrl, peek }: Transport, events: SocketEvents) {
  const closed = new AbortController();
  let current: Awaited<ReturnType<typeof connectTo>> | undefined;
  let timer: ReturnType<typeof later> | undefined;
  let failures = 0;
  let isPinging = false;
  let [sentAt, heardAt, busyAt, openedAt] = [0, 0, 0, 0];

  /** The socket waits for one thing at a time: the next attempt, an answer, or the time to ping. */
  function expect(ms: number, action: () => void): void {
    clearTimeout(timer);
    if (!closed.signal.aborted) timer = later(ms, action);
  }

  /** The socket is nearly always at `/live`, which saves a request. If it keeps failing, the server is asked for it. */
  async function address(): Promise<string> {
    const usual = new URL(`${baseUrl.replace(/\/+$/, "")}/live`, globalThis.location?.href).href.replace(/^http/, "ws");
    if (failures % 4 !== 2) return usual;
    return (await peek(closed.signal, (api, init) => api.GET("/v1/live", init)))?.url ?? usual;
  }

  async function connect(): Promise<void> {
    const socket = await address()
      .then(connectTo)
      .catch(() => undefined);
    // A change of network may have begun a second attempt meanwhile.
    drop();
    current = socket;
    if (!socket) return lose();
    socket.onerror = () => {};
    if (closed.signal.aborted) return drop();
    expect(ANSWER_MS, lose);
    socket.onclose = lose;
    socket.onopen = () => {
      openedAt = Date.now();
      events.opened();
    };
    socket.onmessage = ({ data }) => {
      try {
        hear(JSON.parse(data));
      } catch {
        lose();
      }
    };
  }

  function hear(message: Schemas["LiveServerMessage"]): void {
    heardAt = Date.now();
    isPinging = false;
    if (message.type !== "pong") busyAt = heardAt;
    const pause = Math.min(Math.max(PING_MS.soonest, heardAt - busyAt), sentAt + PING_MS.latest - heardAt);
    expect(pause, ping);
    events.received(message);
  }

  const isOpen = () => current?.readyState === 1;

  function send(message: Schemas["LiveClientMessage"]): void {
    if (!isOpen()) return;
    sentAt = Date.now();
    current?.send(JSON.stringify(message));
  }

  function ping(): void {
    if (isPinging) return;
    isPinging = true;
    send({ type: "ping" });
    expect(ANSWER_MS, lose);
  }

  function drop(): void {
    if (!current) return;
    current.onopen = current.onmessage = current.onclose = null;
    if (current.terminate) current.terminate();
    else current.close();
    current = undefined;
  }

  function lose(): void {
    drop();
    if (closed.signal.aborted) return;
    if (openedAt > 0 && Date.now() - openedAt > 2 * ANSWER_MS) failures = 0;
    failures += 1;
    const isBlocked = openedAt === 0 || failures > 1;
    [openedAt, isPinging] = [0, false];
    expect(backoffMs(failures, LONGEST_BACKOFF_MS), connect);
    events.lost(isBlocked);
  }

  /**
   * A socket does not always notice that its network has gone. When the network is back, we connect without a pause.
   */
  function onNetworkChange(): void {
    if (!current) expect(0, connect);
    else if (isOpen()) lose();
  }

  for (const type of ["online", "offline"]) {
    globalThis.addEventListener?.(type, onNetworkChange, { signal: closed.signal });
  }
  connect();
  return {
    /** Does nothing while the socket is not open. */
    send,

    /** After a device has slept, a socket may be dead without knowing it. */
    check(): void {
      if (isOpen() && heardAt > 0 && Date.now() - heardAt > ANSWER_MS) ping();
    },

    close(): void {
      closed.abort();
      clearTimeout(timer);
      drop();
    },
  };
}
