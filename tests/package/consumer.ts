// Compiled strictly, with declarations, and run in a project that has installed the package.
import { type Client, createClient, type GameView } from "help-game/client";
import { BOTS, type DECK, type Verification, verify } from "help-game/domain";

/** Plays a game, and returns its id and the verdict on its export. */
export async function play(baseUrl: string): Promise<[string, Verification["verdict"]]> {
  const { token } = await createClient({ baseUrl }).signUp({ name: "Ada" });
  const client: Client = createClient({ baseUrl, token });
  const { id } = await client.createGame({ seats: 3, bots: ["easy", "easy"], rules: { pointsToWin: 1 } });
  for (;;) {
    const game: GameView = await client.waitForTurn(id);
    if (game.status !== "playing") return [id, verify(await client.getExport(id)).verdict];
    await client.makeMove(game, BOTS.normal({ view: game, events: [], random: Math.random }));
  }
}

/** What is inferred must have a name that the package exports. */
export const clientAt = (baseUrl: string) => createClient({ baseUrl });
export const gameAt = (client: Client, id: string) => client.getGame(id);

/** A bot of the arena fits `play`. */
export const playAll = (client: Client): Promise<void> => client.play(BOTS.hard);

// @ts-expect-error The declarations must not have decayed to `any`.
export const notACard: (typeof DECK)[number] = "12";
// @ts-expect-error Nor the client's.
export const notAStatus: GameView["status"] = "paused";
