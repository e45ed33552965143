// Checks that need the worker: bots that move, and a clock that runs out.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError, type GameView } from "../../client/index.ts";
import { verify } from "../../domain/history/verify.ts";
import { counted } from "../io/print.ts";
import { type Account, eventually, Finding, patience, type Target } from "./target.ts";

const SHORTEST_TURN_SECONDS = 5;
const CACHE = "The proxy caches the API's answers";
const WORKER_OR_CACHE = `${CACHE}, or the worker does not run. Look for "job failed" in its log`;

/** The seed puts the host on turn first, so the game stands still until a check moves. */
export const openGame = ({ client }: Account, turnSeconds?: number): Promise<GameView> =>
  client.createGame({
    seats: 3,
    bots: ["normal", "normal"],
    visibility: "private",
    rules: { pointsToWin: 1 },
    seed: "example",
    turnSeconds,
  });

export async function playToEnd(target: Target, { client }: Account, gameId: string): Promise<GameView> {
  for (;;) {
    const signal = patience(target);
    const game = await client.waitForTurn(gameId, { signal }).catch((error: unknown) => {
      throw signal.aborted ? new Finding("The bots do not move", WORKER_OR_CACHE) : error;
    });
    const move = game.you?.legalMoves[0];
    if (!move) return game;
    await client.makeMove(game, move).catch((error: unknown) => {
      const isStale = error instanceof ApiError && error.status === 409;
      throw isStale ? new Finding("A game that was just read is out of date", CACHE) : error;
    });
  }
}

export async function checkExport({ client }: Account, game: GameView): Promise<string> {
  const result = verify(await client.getExport(game.id), { head: game.head ?? undefined });
  if (result.verdict === "sound") return `Its export verifies, with ${counted(result.document.events.length, "event")}`;
  throw new Finding(`The export is ${result.verdict}: ${result.reason}`, "The proxy rewrites the bodies of answers");
}

export async function checkClock(target: Target, account: Account): Promise<string> {
  const { id, moves } = await openGame(account, SHORTEST_TURN_SECONDS);
  const hasMoved = async () => (await account.client.getGame(id)).moves > moves;
  // A page reads the game before the deadline too, which is when a cache would keep it.
  await hasMoved();
  await sleep(SHORTEST_TURN_SECONDS * 1000, undefined, { signal: target.stopped });
  if (await eventually(target, hasMoved)) return "A clock runs out, and the game goes on";
  throw new Finding(`A clock of ${SHORTEST_TURN_SECONDS} seconds does not run out`, WORKER_OR_CACHE);
}
