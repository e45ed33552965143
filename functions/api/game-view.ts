// Who may read a game, and what the API sends them.

import * as z from "zod";
import type { GameEvent } from "../../domain/events.ts";
import type { Game } from "../../domain/game.ts";
import { redact, type SeenEvent } from "../../domain/redact.ts";
import { NOT_A_PLAYER } from "../../domain/refusals.ts";
import { isOver, playerIds, seatHeldFor, seatOf } from "../../domain/seats.ts";
import { CardSchema, Sha256 } from "../../domain/terms.ts";
import { type Names, view } from "../../domain/view.ts";
import { TableView } from "../../domain/view-schema.ts";
import { hashOf } from "../ids.ts";
import { linkTo } from "../links.ts";
import type { StoredGame } from "../store/stored-game.ts";
import { EventSchema } from "./event-schemas.ts";
import type { Call } from "./operation.ts";
import { Problem } from "./problems.ts";

export const GameView = z
  .object({
    id: z.string(),
    ...TableView.shape,
    url: z.string().describe("The game's page. For the players of a private game it holds the invite."),
    invite: z.string().optional().describe("For the players of a private game: it lets others watch and join."),
    replay: z.boolean().describe("An imported, read-only copy."),
    head: Sha256.optional().describe("Once the game is over: the last entry of its export's hash chain."),
    hands: z.array(z.array(CardSchema)).optional().describe("With `hands=true`: every seat's hand."),
    events: z.array(EventSchema).optional().describe("With `after`: the first 100 events after that version."),
  })
  .meta({ id: "GameView", description: "A game through one reader's eyes." });
export type GameView = z.infer<typeof GameView>;

/** The caller's seat at a position. The player ids in an import, or in the history that a fork copied, grant none. */
export function seatOfCaller({ caller }: Call, stored: StoredGame, shown = stored.game): number | null {
  if (!caller || stored.replay) return null;
  return seatOf(isCopied(stored, shown) ? stored.game : shown, caller.playerId);
}

const isCopied = ({ game }: StoredGame, shown: Game) => shown.version < game.forkedAt;

/** A private game does not exist for anyone without a seat or its invite. */
export function admit(call: Call, stored: StoredGame | null, invite = call.header("help-invite")): StoredGame {
  if (stored && mayRead(call, stored, invite)) return stored;
  throw new Problem("not-found", "There is no such game, or it is private");
}

function mayRead({ caller }: Call, stored: StoredGame, invite: string | undefined): boolean {
  const { game } = stored;
  if (game.visibility !== "private" || stored.replay) return true;
  if (caller && (seatOf(game, caller.playerId) ?? seatHeldFor(game, caller.playerId)) !== null) return true;
  // Hashes are compared, so that the time it takes tells nothing of the invite.
  return invite !== undefined && hashOf(invite) === hashOf(stored.invite);
}

export const openGame = async (call: Call, id: string): Promise<StoredGame> =>
  admit(call, await call.services.log.load(id));

export function requireSeat(call: Call, stored: StoredGame): void {
  if (seatOfCaller(call, stored) === null) throw new Problem("not-a-player", NOT_A_PLAYER.detail);
}

export function requireOver({ game }: StoredGame, what: string): void {
  if (!isOver(game)) throw new Problem("game-not-finished", `${what} only once the game is over`);
}

export const namesIn = ({ services }: Call, game: Game): Promise<Names> => services.players.names(playerIds(game));

export async function namesShown(call: Call, stored: StoredGame, shown = stored.game): Promise<Names> {
  if (stored.replay) return call.services.replayNames.of(stored.id);
  return namesIn(call, isCopied(stored, shown) ? stored.game : shown);
}

/** `shown` is the latest position unless an earlier one is asked for; `seat` is whose eyes look at it. */
export function gameView(
  call: Call,
  stored: StoredGame,
  names: Names,
  shown = stored.game,
  seat = seatOfCaller(call, stored, shown),
): GameView {
  const { id, replay, head } = stored;
  const invite =
    stored.game.visibility === "private" && seatOfCaller(call, stored) !== null ? stored.invite : undefined;
  const table = view(shown, seat, names);
  // While a bot plays the seat, the moves are the bot's: the player's would be refused.
  if (table.you && shown.seats[table.you.seat]?.absence) table.you.legalMoves = [];
  return {
    id,
    ...table,
    ...(replay && { visibility: "unlisted" }),
    url: linkTo(call.services.settings, id, invite),
    ...(invite && { invite }),
    replay,
    ...(isOver(shown) && { head }),
  };
}

export function eventsFor(call: Call, stored: StoredGame, events: GameEvent[]): SeenEvent[] {
  const seat = seatOfCaller(call, stored);
  return isOver(stored.game) ? events : events.map((event) => redact(event, seat));
}
