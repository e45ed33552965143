import { on } from "node:events";
import { WebSocket } from "ws";
import type { GameView, Schemas } from "../../client/index.ts";
import { type Account, Finding, patience, type Target } from "./target.ts";

const CLOSED = "The proxy does not pass on WebSockets, or HELP_PUBLIC_URL is wrong";
const SILENT = "The proxy holds back or drops the socket's messages";

/** Subscribes to a game in which the account is on turn, makes a move, and waits to be told of it. */
export async function checkSocket(target: Target, { client, token }: Account, game: GameView): Promise<string> {
  const { url } = await client.getLive();
  const signal = patience(target);
  signal.throwIfAborted();
  const socket = new WebSocket(url);
  const messages = on(socket, "message", { signal, close: ["close"] });
  socket.on("open", () => socket.send(JSON.stringify({ type: "subscribe", topic: `game:${game.id}`, token })));
  // Ending a socket that never opened is an error too, and nobody listens by then.
  socket.on("error", () => {});

  async function hears(type: Schemas["LiveServerMessage"]["type"]): Promise<boolean> {
    try {
      for (let next = await messages.next(); !next.done; next = await messages.next()) {
        if (JSON.parse(String(next.value[0])).type === type) return true;
      }
    } catch (error) {
      if (socket.readyState !== WebSocket.OPEN) {
        throw new Finding(`The socket at ${url} does not open (${(error as Error).message})`, CLOSED);
      }
    }
    return false;
  }

  try {
    if (!(await hears("subscribed"))) throw new Finding("The socket opens, but confirms no subscription", SILENT);
    const [move] = game.you?.legalMoves ?? [];
    if (move) await client.makeMove(game, move);
    if (await hears("changed")) return "A socket announces a move";
    throw new Finding("The socket does not announce a move", `${SILENT}, or the worker does not run`);
  } finally {
    socket.terminate();
  }
}
