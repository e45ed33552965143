// The moves that the service makes: for bots, for players on autoplay, and for those whose time is up.
import { isOverdue } from "../../domain/clock.ts";
import { type Command, decide } from "../../domain/decide.ts";
import type { Game } from "../../domain/game.ts";
import { legalMoves } from "../../domain/legal-moves.ts";
import { redact } from "../../domain/redact.ts";
import { botInCharge, seatAt } from "../../domain/seats.ts";
import type { BotLevel, Move } from "../../domain/terms.ts";
import { view } from "../../domain/view.ts";
import type { Services } from "../services.ts";
import type { StoredGame } from "../store/stored-game.ts";
import { think } from "./think.ts";

/** Who acts when no player will. */
export type Deputy =
  | { actor: "bot"; level: BotLevel }
  | { actor: "autoplay"; playerId: string }
  | { actor: "clock" }
  | { actor: "deletion"; playerId: string };

export async function deputyFor({ players }: Services, game: Game): Promise<Deputy | undefined> {
  const seat = game.turn && seatAt(game, game.turn.seat);
  const level = seat && botInCharge(seat);
  if (level) return { actor: "bot", level };
  if (seat?.playerId) {
    const { playerId } = seat;
    const autoplay = (await players.get(playerId))?.autoplay;
    if (autoplay === undefined) return { actor: "deletion", playerId };
    const moves = autoplay === "all" || (autoplay === "forced" && legalMoves(game).length === 1);
    if (moves) return { actor: "autoplay", playerId };
  }
  return isOverdue(game, new Date().toISOString()) ? { actor: "clock" } : undefined;
}

/** Whether it searches, and needs the game's events for that. */
export const isSlow = (deputy: Deputy): boolean => deputy.actor === "bot" && deputy.level === "hard";

export async function moveSlowBot(services: Services, gameId: string, version: number): Promise<void> {
  const stored = await services.log.load(gameId);
  if (!stored || stored.replay || stored.game.version !== version) return;
  const deputy = await deputyFor(services, stored.game);
  if (deputy) await actFor(services, stored, deputy);
}

/** False when another writer came first. Their command wakes the worker too. */
export async function actFor(services: Services, stored: StoredGame, deputy: Deputy): Promise<boolean> {
  const decision = decide(stored.game, await commandOf(services, stored, deputy), new Date().toISOString());
  if (!decision.ok) throw new Error(`The ${deputy.actor}'s command in game ${stored.id} met ${decision.code}`);
  const { game, events } = decision;
  return (await services.log.append(stored, { game, events }, { actor: deputy.actor })) !== null;
}

async function commandOf(services: Services, stored: StoredGame, deputy: Deputy): Promise<Command> {
  const { game } = stored;
  switch (deputy.actor) {
    case "bot":
      return {
        type: "botMove",
        move: isSlow(deputy) ? await search(services, stored, deputy.level) : choose(game, deputy.level),
      };
    case "autoplay":
      return { type: "move", playerId: deputy.playerId, move: choose(game, "normal") };
    case "clock":
      // At random, because a predictable move would tell on the hand.
      return game.turn ? { type: "timeOut", move: choose(game, "easy") } : { type: "expire" };
    case "deletion":
      return { type: "resign", playerId: deputy.playerId };
  }
}

const choose = (game: Game, level: BotLevel): Move =>
  think({ level, view: view(game, game.turn?.seat ?? null), events: [] });

async function search({ log, logger, thinkApart }: Services, stored: StoredGame, level: BotLevel): Promise<Move> {
  const seat = stored.game.turn?.seat ?? null;
  const events = (await log.eventsAfter(stored, 0)).map((event) => redact(event, seat));
  try {
    return await (thinkApart ?? think)({ level, view: view(stored.game, seat), events });
  } catch (error) {
    // A bot has no clock, so a search that keeps failing would freeze the game.
    logger.error("search failed", { gameId: stored.id }, error);
    return choose(stored.game, "normal");
  }
}
