// Plain HTTP calls to a running service, as a client with only the spec would make them.
import { checkAnswer } from "./contract.ts";

export function apiAt(url, token?) {
  async function send(method, path, { body, raw, headers } = {}) {
    const response = await fetch(url + path, {
      method,
      headers: { ...(token && { authorization: `Bearer ${token}` }), "content-type": "application/json", ...headers },
      body: raw ?? (body === undefined ? undefined : JSON.stringify(body)),
      duplex: "half",
    });
    const text = await response.text();
    const isJson = /json/.test(response.headers.get("content-type") ?? "");
    const parsed = isJson ? JSON.parse(text) : text || undefined;
    const answer = { status: response.status, headers: response.headers, body: parsed };
    checkAnswer(method, path, answer);
    return answer;
  }
  return {
    url,
    send,
    get: (path, headers?) => send("GET", path, { headers }),
    post: (path, body?, headers?) => send("POST", path, { body, headers }),
    patch: (path, body) => send("PATCH", path, { body }),
    delete: (path) => send("DELETE", path),
  };
}

/** The body of an answer that must be a success. */
export async function ok(pending) {
  const { status, body } = await pending;
  if (status >= 300) throw new Error(`Expected a success, got ${status}: ${JSON.stringify(body)}`);
  return body;
}

/** An answer in short, such as "409 game-full". */
export async function outcome(pending) {
  const { status, body } = await pending;
  return status < 400 ? String(status) : `${status} ${body.code}`;
}

export async function signUp(url, name = "Player", extras = {}) {
  const account = await ok(apiAt(url).post("/v1/players", { name, ...extras }));
  return { ...account, ...apiAt(url, account.token) };
}

/** The same player, through another instance or with another token. */
export const via = (player, url, token = player.token) => ({ ...player, token, ...apiAt(url, token) });

export const keyed = (key) => ({ "idempotency-key": key });

/** A new game with `joined` fresh players seated: all that it has room for, unless said otherwise. */
export async function table(url, options = {}, joined = (options.seats ?? 3) - (options.bots?.length ?? 0)) {
  const names = ["North", "East", "South", "West", "Centre"].slice(0, joined);
  const players = [];
  // One after the other, so that a seed gives each the same id.
  for (const name of names) players.push(await signUp(url, name));
  const { id, invite } = await ok(players[0].post("/v1/games", { seats: 3, ...options }));
  const path = `/v1/games/${id}`;
  for (const player of players.slice(1)) await ok(player.post(`${path}/join`, { invite }));
  return { id, path, invite, players, host: players[0] };
}

/** The player on turn, with their view and a legal move. Waits while a bot is on turn. Null once the game is over. */
export async function onTurn({ path, players }, latestView = undefined) {
  let game = latestView ?? (await ok(players[0].get(path)));
  while (game.turn) {
    const seat = game.seats[game.turn.seat];
    const player = players.find(({ id }) => id === seat.playerId && !seat.standIn && !seat.resigned);
    const view = player && (await ok(player.get(path)));
    const moves = view?.you.legalMoves ?? [];
    if (moves.length > 0)
      return { player, view, request: { version: view.version, move: moves[view.moves % moves.length] } };
    game = await ok(players[0].get(`${path}?after=${game.version}&wait=5`));
  }
  return null;
}

/** Plays up to `count` moves, and returns their answers. */
export async function playMoves(game, count = Number.POSITIVE_INFINITY) {
  const answers = [];
  while (answers.length < count) {
    const turn = await onTurn(game, answers.at(-1));
    if (!turn) break;
    answers.push(await ok(turn.player.post(`${game.path}/moves`, turn.request)));
  }
  return answers;
}

export async function allItems(reader, path) {
  const items = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await ok(reader.get(cursor ? `${path}${path.includes("?") ? "&" : "?"}cursor=${cursor}` : path));
    items.push(...page.items);
    cursor = page.next;
  }
  return items;
}

export const tally = (values) => {
  const counts = {};
  for (const value of values) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
};
