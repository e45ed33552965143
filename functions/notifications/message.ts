import { FREE_SEAT } from "../../domain/seats.ts";
import { occupantOf } from "../../domain/view.ts";
import { players } from "../accounts/index.ts";
import { linkTo } from "../platform/links.ts";
import type { Services } from "../platform/services.ts";
import type { Delivery } from "./deliveries.ts";
import type { Message } from "./payload.ts";

/** Fills in the names as they are now. Null for a chat message whose author has deleted their account. */
export async function messageOf(services: Services, delivery: Delivery): Promise<Message | null> {
  const { settings } = services;
  const { type, createdAt: timestamp, facts } = delivery;
  if (!facts) return { type, timestamp, url: `${settings.publicUrl}/`, news: null };

  const { others, chat, ...game } = facts;
  // The author is read past the cache of names, which outlives an account for a while.
  const [names, author] = await Promise.all([
    players(services).names(others.flatMap(({ playerId }) => playerId ?? [])),
    chat && players(services).get(chat.playerId),
  ]);
  if (chat && !author) return null;
  const named = others.flatMap(({ seat, ...occupant }) => {
    const { playerId, name } = occupantOf({ ...FREE_SEAT, ...occupant }, seat, names);
    return playerId && name ? [{ seat, playerId, name }] : [];
  });
  const news = { ...game, players: named, ...(chat && author && { chat: { ...chat, name: author.name } }) };
  return { type, timestamp, url: linkTo(settings, game.gameId), news };
}
