// A request and its reply as plain values. `Request` and `Response` would make each cold start load Node's `fetch`.

/** A request, as the server that runs the app hands it over. */
export interface Incoming {
  method: string;
  url: string;
  address: string;
  requestId?: string;
  /** Takes the name in lower case. */
  header(name: string): string | undefined;
  /** May give up, with null, on a body of more than `limit` bytes. */
  body(limit: number): Promise<Uint8Array | null>;
  /** Aborts when the client has gone. */
  signal(): AbortSignal;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body?: string;
}

/** One request that has found its route, and the headers of its reply in the making. */
export interface Exchange {
  request: Incoming;
  path: string;
  params: Record<string, string>;
  headers: Record<string, string>;
  playerId?: string;
}

export const json = (body: unknown, status: number, headers: Reply["headers"], type = "application/json"): Reply => ({
  status,
  headers: { ...headers, "content-type": type },
  body: JSON.stringify(body),
});
