import { ApiError } from "./errors.ts";
import { listCalls } from "./lists.ts";
import type { KeyOptions } from "./options.ts";
import { newKey, type Transport } from "./transport.ts";
import type { GameEvent, GameView, Move } from "./types.ts";

/** These events raise a game's version, but leave every card and the turn where they are. */
const KEEP_THE_POSITION: GameEvent["type"][] = ["timeGiven", "playerResigned", "playerReturned"];

export function moveCalls(transport: Transport) {
  /** The last version at which the position was still that of `version`. */
  async function lastVersionOfPosition(id: string, version: number, { signal }: KeyOptions): Promise<number> {
    const { items } = await listCalls(transport).listEvents(id, { after: version, limit: 10, signal });
    const change = items.findIndex(({ type }) => !KEEP_THE_POSITION.includes(type));
    return version + (change < 0 ? items.length : change);
  }

  /**
   * Takes the view in which the move was chosen. If another move has been made since, it throws `version-conflict`.
   * After more time, a resignation or a player's return the move still stands, and is sent again.
   */
  async function makeMove(
    { id, version }: Pick<GameView, "id" | "version">,
    move: Move,
    { signal, idempotencyKey = newKey() }: KeyOptions = {},
  ): Promise<GameView> {
    const options = { signal, idempotencyKey };
    try {
      return await transport.keyed(options, (api, init) =>
        api.POST("/v1/games/{id}/moves", { ...init, params: { path: { id } }, body: { version, move } }),
      );
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "version-conflict")) throw error;
      const later = await lastVersionOfPosition(id, version, options);
      if (later === version) throw error;
      return makeMove({ id, version: later }, move, options);
    }
  }

  return { makeMove };
}
