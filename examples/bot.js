// @ts-check
// Plays all of a player's games until it is stopped: HELP_URL=http://127.0.0.1:3000 HELP_TOKEN=… node bot.js
import { createClient } from "help-game/client";
import choose from "./strategy.js";

const { HELP_URL: baseUrl = "http://127.0.0.1:3000", HELP_TOKEN: token } = process.env;
if (!token) throw new Error("Set HELP_TOKEN to a player's token");

// However long the server is away, the client keeps trying.
const client = createClient({ baseUrl, token, retryForMs: Number.POSITIVE_INFINITY });

await client.play(choose, {
  onInvitation: () => true,
  onEnd({ url, status, winners, you }) {
    const result = you && winners.includes(you.seat) ? "won" : "lost";
    console.log(status === "finished" ? result : status, url);
  },
  onError: (error, gameId) => console.error(`In game ${gameId}:`, error),
});
