// From a notice to a delivery for each channel that wants it. Sending is a job of its own, so no game waits for it.
import type * as z from "zod";
import type { Game } from "../../domain/game.ts";
import { findSeat } from "../../domain/seats.ts";
import { derivedId } from "../platform/ids.ts";
import type { Services } from "../platform/services.ts";
import { channelsOf, isDisabled } from "./channels.ts";
import type { Facts } from "./deliveries.ts";
import type { NoticeType } from "./payload.ts";
import { schedule } from "./schedule.ts";

/** Something that one player should hear of. */
export interface Notice {
  type: z.infer<typeof NoticeType>;
  playerId: string;
  /** With the game and the type, it names the occasion: the same notice raised twice is delivered once. */
  occasion: string;
  chat?: { playerId: string; text: string };
}

interface NoticedGame {
  id: string;
  game: Game;
  hidden?: boolean;
}

export async function notify(services: Services, stored: NoticedGame, notice: Notice): Promise<void> {
  if (stored.hidden) return;
  const { type, playerId, occasion } = notice;
  const channels = await channelsOf(services.state, playerId).all();
  const wanting = channels.filter((channel) => channel.events.includes(type) && !isDisabled(channel));
  await Promise.all(
    wanting.map((channel) => {
      const id = `msg_${derivedId([playerId, channel.id, stored.id, type, occasion], 24)}`;
      return schedule(services, playerId, channel, { id, type, facts: factsOf(stored, notice) });
    }),
  );
}

function factsOf({ id, game }: NoticedGame, { type, playerId, chat }: Notice): Facts {
  const own = findSeat(game, (seat) => (seat.playerId ?? seat.heldFor) === playerId);
  const others = game.seats
    .map((seat, number) => ({ seat: number, playerId: seat.playerId ?? seat.heldFor, bot: seat.bot }))
    .filter((other) => other.seat !== own && (other.playerId !== null || other.bot !== null));
  return {
    gameId: id,
    version: game.version,
    status: game.status,
    seat: own,
    others,
    deadline: type === "game.turn" || type === "game.reminder" ? game.turn?.deadline : undefined,
    winners: type === "game.ended" ? game.winners : undefined,
    chat: chat && { playerId: chat.playerId, text: chat.text },
  };
}
