// Live updates on one machine: 5,000 open sockets, and an hour in which nothing happens.
import { once } from "node:events";
import { mock } from "node:test";
import { WebSocket } from "ws";
import { createClient } from "../client/index.ts";
import type { ServerMessage } from "../functions/live/messages.ts";
import { median, quantile, report } from "./figures.ts";
import { megabytesOf } from "./memory.ts";
import { seatedGame } from "./players.ts";
import { type Server, withServer } from "./server.ts";

const GAMES = 1250;
const GAMES_AT_ONCE = 25;
const MOVES = 500;

const realTimeout = setTimeout;

function arrival(socket: WebSocket, type: ServerMessage["type"], topic: string): Promise<number> {
  return new Promise((resolve) => {
    socket.on("message", function listen(data) {
      const message = JSON.parse(String(data));
      if (message.type !== type || message.topic !== topic) return;
      socket.off("message", listen);
      resolve(performance.now());
    });
  });
}

/** Four players, each with a socket that follows the game, its chat and their inbox. */
async function watchedGame(url: string) {
  const table = await seatedGame(url, { seats: 4, rules: { pointsToWin: 10 } });
  const sockets = table.players.map(async ({ token }) => {
    const socket = new WebSocket(`${url.replace("http", "ws")}/live`);
    await once(socket, "open");
    for (const topic of [`game:${table.game.id}`, `chat:${table.game.id}`, "inbox"]) {
      socket.send(JSON.stringify({ type: "subscribe", topic, token }));
      await arrival(socket, "subscribed", topic);
    }
    return socket;
  });
  return { ...table, sockets: await Promise.all(sockets) };
}

async function crowd({ url, pid }: Server): Promise<void> {
  const tables = [];
  while (tables.length < GAMES) {
    tables.push(...(await Promise.all(Array.from({ length: GAMES_AT_ONCE }, () => watchedGame(url)))));
  }
  let peak = megabytesOf(pid);
  const delays: number[] = [];
  for (const { game, path, players, sockets } of tables.slice(0, MOVES)) {
    const mover = players[game.turn?.seat ?? 0];
    if (!mover) throw new Error("Nobody is on turn");
    const { version, you } = (await mover("GET", path)).body;
    const hints = Promise.all(sockets.map((socket) => arrival(socket, "changed", `game:${game.id}`)));
    const sentAt = performance.now();
    await mover("POST", `${path}/moves`, { version, move: you?.legalMoves[0] });
    if (delays.push(Math.max(...(await hints)) - sentAt) % 50 === 0) peak = Math.max(peak, megabytesOf(pid));
  }
  const open = tables.flatMap(({ sockets }) => sockets).filter(({ readyState }) => readyState === WebSocket.OPEN);
  report(
    "Open sockets with three topics each, and the time from sending a move to the last of its four hints",
    ["Sockets", "The server's memory, MB", "Median, ms", "99th percentile, ms"],
    [[open.length, peak, median(delays), quantile(delays, 0.99)]],
  );
  for (const socket of open) socket.terminate();
}

/** The typed client against the real server. Only the client's clock runs fast: a second in each millisecond or so. */
async function silentHour({ url }: Server): Promise<void> {
  const { game } = await seatedGame(url, { seats: 4 });
  const sent = mock.method(WebSocket.prototype, "send");
  const requests = mock.method(globalThis, "fetch");
  const controller = new AbortController();
  mock.timers.enable({ apis: ["setTimeout", "Date"], now: Date.now() });
  const watcher = createClient({ baseUrl: url }).watchGame(game.id, { signal: controller.signal });
  await watcher.next();
  const waiting = watcher.next().catch(() => {});
  await new Promise((resolve) => realTimeout(resolve, 500));
  for (let second = 0; second < 3600; second++) {
    mock.timers.tick(1000);
    await new Promise((resolve) => realTimeout(resolve, 2));
  }
  const pings = sent.mock.calls.filter((call) => String(call.arguments[0]).includes('"ping"')).length;
  const row = ["No move after the hour began", requests.mock.callCount(), sent.mock.callCount() - pings, pings];
  controller.abort();
  await waiting;
  mock.reset();
  report(
    "An hour of watching a game over a socket, from its opening",
    ["", "Requests", "Subscriptions", "Pings"],
    [row],
  );
}

export async function sockets(): Promise<void> {
  await withServer(crowd);
  await withServer(silentHour, { HELP_MAX_WAIT: "0" });
}
