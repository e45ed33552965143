import { ApiError, type Client, type GameView, type Move } from "../../client/index.ts";

/** More time or a resignation raises the version, but leaves the position: the move then still stands. */
export async function sendMove(client: Client, game: GameView, move: Move): Promise<GameView> {
  try {
    return await client.makeMove(game, move);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "version-conflict")) throw error;
    const latest = await client.getGame(game.id);
    if (latest.moves !== game.moves || latest.version === game.version) throw error;
    return sendMove(client, latest, move);
  }
}
