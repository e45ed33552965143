// Players on plain node:http, which leaves more of the machine to the server than `fetch` does.
import { once } from "node:events";
import { Agent, type IncomingMessage, request } from "node:http";
import { text } from "node:stream/consumers";
import type { GameView } from "../functions/games/game-view.ts";

const agent = new Agent({ keepAlive: true });

export function callerAt(url: string, token?: string) {
  return async function call<Body = GameView>(method: string, path: string, body?: unknown, extra = {}) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...extra };
    const sent = request(url + path, { method, headers, agent }).end(
      body === undefined ? undefined : JSON.stringify(body),
    );
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const answer = await text(response);
    if ((response.statusCode ?? 500) >= 400) throw new Error(`${method} ${path}: ${answer}`);
    return { body: JSON.parse(answer || "null") as Body, etag: response.headers.etag ?? "" };
  };
}

export type Caller = ReturnType<typeof callerAt> & { token?: string };

export async function signUp(url: string): Promise<Caller> {
  const { body } = await callerAt(url)<{ token: string }>("POST", "/v1/players", { name: "Bench" });
  return Object.assign(callerAt(url, body.token), { token: body.token });
}

/** A started game, with its players in seat order. */
export async function seatedGame(url: string, options: { seats: number; bots?: string[] } & Record<string, unknown>) {
  const host = await signUp(url);
  const others = await Promise.all(
    Array.from({ length: options.seats - 1 - (options.bots?.length ?? 0) }, () => signUp(url)),
  );
  let game = (await host("POST", "/v1/games", options)).body;
  const path = `/v1/games/${game.id}`;
  for (const player of others) game = (await player("POST", `${path}/join`)).body;
  return { path, game, players: [host, ...others] };
}
