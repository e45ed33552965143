// @ts-check
// Plays all of a player's games until it is stopped: HELP_URL=http://127.0.0.1:3000 HELP_TOKEN=… node bot.js
import { ApiError, createClient } from "help-game/client";

const { HELP_URL: baseUrl = "http://127.0.0.1:3000", HELP_TOKEN: token } = process.env;
if (!token) throw new Error("Set HELP_TOKEN to a player's token");

// The client sends idempotency keys, retries with them, and obeys Retry-After.
const client = createClient({ baseUrl, token, retryForMs: Number.POSITIVE_INFINITY });

/**
 * Your strategy goes here. This one spends low numbers first, and keeps the specials.
 * @param {import("help-game/client").Move[]} moves
 */
const choose = (moves) => moves.toSorted((a, b) => cost(a) - cost(b))[0];

/** @param {import("help-game/client").Move} move */
const cost = (move) => ("card" in move && move.type !== "switch" && Number(move.card)) || 12;

// One long poll, with If-None-Match and wait, serves every game.
for await (const { items } of client.watchMyGames({ turn: "mine" })) {
  for (const { id } of items) {
    const game = await client.getGame(id);
    const move = choose(game.you?.legalMoves ?? []);
    if (!move) continue; // The inbox was a moment behind.
    try {
      await client.makeMove(game, move);
      console.log(id, JSON.stringify(move));
    } catch (error) {
      // A 409: the game went on meanwhile, and the inbox will say so.
      if (!(error instanceof ApiError && error.status === 409)) throw error;
    }
  }
}
