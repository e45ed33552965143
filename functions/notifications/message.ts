// From a stored delivery to what is sent now.
import { FREE_SEAT } from "../../domain/seats.ts";
import { occupantOf } from "../../domain/view.ts";
import { players } from "../accounts/index.ts";
import { linkTo } from "../platform/links.ts";
import type { Services } from "../platform/services.ts";
import type { Delivery } from "./deliveries.ts";
import type { NotificationHooks, Parcel } from "./hooks.ts";
import type { Message } from "./payload.ts";
import { isStillTrue } from "./still-true.ts";

/** Null when the notification is no longer true. */
export async function parcelOf(services: Services, playerId: string, delivery: Delivery): Promise<Parcel | null> {
  const { id, type, facts } = delivery;
  const features: NotificationHooks[] = services.features;
  const loadGame = features.find((feature) => feature.loadGame)?.loadGame;
  const stored = facts && (await loadGame?.(services, facts.gameId));
  if (facts && !(stored && !stored.hidden && isStillTrue(type, facts, playerId, stored.game))) return null;

  // The player may have been given more time since.
  const deadline = stored?.game.turn?.deadline;
  const current = facts?.deadline ? { ...facts, deadline } : facts;
  const message = await messageOf(services, { ...delivery, facts: current }, stored?.title);
  return message && { playerId, id, message, expiresAt: type === "game.chat" ? undefined : deadline };
}

/** Fills in the names as they are now. Null for a chat message whose author has deleted their account. */
export async function messageOf(
  services: Services,
  { type, createdAt: timestamp, facts }: Pick<Delivery, "type" | "createdAt" | "facts">,
  gameTitle?: string,
): Promise<Message | null> {
  const { settings } = services;
  if (!facts) return { type, timestamp, url: `${settings.publicUrl}/`, news: null };

  const { others, chat, turnNumber: _, ...game } = facts;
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
  const news = { ...game, gameTitle, players: named, ...(chat && author && { chat: { ...chat, name: author.name } }) };
  return { type, timestamp, url: linkTo(settings, game.gameId), news };
}
