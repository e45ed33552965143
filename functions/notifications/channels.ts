// Where a player wants to be told: webhooks, push subscriptions and a mailbox, under one prefix so that one query
// finds all.

import * as z from "zod";
import { Language } from "../accounts/language.ts";
import { CHANNEL_PREFIX, ConfirmedAddress, channelKey } from "../accounts/mail-address.ts";
import { playerPartition } from "../accounts/players.ts";
import type { State } from "../platform/store/state.ts";
import { NoticeType, type NotificationType } from "./payload.ts";

/** Webhooks and push subscriptions together. */
export const MAX_CHANNELS = 20;

export const WebhookFormat = z.enum(["standard", "discord", "slack"]).meta({
  id: "WebhookFormat",
  description:
    "With `standard`, the body is a `Notification`. With `discord` or `slack`, it is a message for that " +
    "service's incoming webhook.",
});

const common = {
  id: z.string(),
  events: z.array(NoticeType),
  /** Releases 0.1 and 0.2 stored none, and their `events` meant something else. */
  eventsVersion: z.literal(2).optional(),
  createdAt: z.string(),
  /** The receiver has asked to be left alone until then. */
  pausedUntil: z.string().optional(),
  /** The token that set it up. Release 0.1 kept none, and 0.2 only that of a push subscription. */
  tokenId: z.string().optional(),
};

const Webhook = z.object({
  kind: z.literal("webhook"),
  ...common,
  url: z.string(),
  format: WebhookFormat,
  language: Language.default("en"),
  mention: z.string().nullable(),
  /** Signing needs the secret itself, so it cannot be stored hashed. */
  secret: z.string(),
  disabled: z.boolean(),
  /** Nothing has got through since then. */
  failingSince: z.string().optional(),
});
export type Webhook = z.infer<typeof Webhook>;

const PushChannel = z.object({
  kind: z.literal("push"),
  ...common,
  url: z.string(),
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  language: Language,
});
export type PushChannel = z.infer<typeof PushChannel>;

/** A player's confirmed mail address, with what they want there. */
const Mailbox = z.object({
  kind: z.literal("mail"),
  ...common,
  ...ConfirmedAddress.shape,
  language: Language,
  timeZone: z.string().optional(),
  /** A bounce or a complaint empties `events`. The player's next address gets these. */
  eventsBeforeStop: z.array(NoticeType).optional(),
});
export type Mailbox = z.infer<typeof Mailbox>;

/** A webhook often posts to a room that other people read. So it gets the players' chat only where that is chosen. */
export const DEFAULT_WEBHOOK_EVENTS = NoticeType.exclude(["game.chat"]).options;

/** Releases 0.1 and 0.2 had this many types of notification. */
const EARLIER_TYPES = 6;

const StoredChannel = z.discriminatedUnion("kind", [Webhook, PushChannel, Mailbox]);
export type Channel = z.infer<typeof StoredChannel>;

/**
 * In an earlier release, `game.rematch` stood for invitations too. And a webhook that has every type got them by
 * default, so a room loses the chat. One in the standard format keeps it: its receiver is the player's own program.
 */
function withTodaysEvents(channel: Channel): Channel {
  if (channel.eventsVersion) return channel;
  const isRoom = channel.kind === "webhook" && channel.format !== "standard";
  const events =
    isRoom && channel.events.length === EARLIER_TYPES
      ? DEFAULT_WEBHOOK_EVENTS
      : NoticeType.options.filter((type) => channel.events.includes(type === "game.invited" ? "game.rematch" : type));
  return { ...channel, events, eventsVersion: 2 };
}

const Channel = StoredChannel.overwrite(withTodaysEvents);

export function wants(channel: Channel, type: NotificationType): boolean {
  if (channel.kind === "webhook" && channel.disabled) return false;
  if (type === "club.inherited") return channel.events.length > 0;
  return type === "webhook.test" || channel.events.includes(type);
}

export function channelsOf(state: State, playerId: string) {
  const key = (id: string) => channelKey(playerId, id);
  const all = async (): Promise<Channel[]> =>
    (await state.list(playerPartition(playerId), { prefix: CHANNEL_PREFIX }, Channel)).map(({ data }) => data);
  const counted = async () => (await all()).filter(({ kind }) => kind !== "mail");

  return {
    all,

    get: async (id: string): Promise<Channel | null> => (await state.get(key(id), Channel))?.data ?? null,

    /** Adds the channel, or replaces the one with its id. False when the player has no room for it. */
    async save(channel: Channel): Promise<boolean> {
      const before = await counted();
      const isCounted = channel.kind !== "mail" && !before.some(({ id }) => id === channel.id);
      if (isCounted && before.length >= MAX_CHANNELS) return false;
      await state.put(key(channel.id), { ...channel, eventsVersion: 2 });
      // Counted again, since requests that race for the last place all pass the first count.
      if (!isCounted || (await counted()).length <= MAX_CHANNELS) return true;
      await state.delete(key(channel.id));
      return false;
    },

    /** A channel that has been deleted meanwhile stays deleted. */
    async change<Kind extends Channel>({ id }: Kind, changes: Partial<Kind>): Promise<void> {
      // A list that is not copied counts as unchanged, and would be written back as an earlier release stored it.
      await state.update(key(id), Channel, (read) => read && { ...read, events: [...read.events], ...changes });
    },

    delete: (id: string): Promise<void> => state.delete(key(id)),

    deleteAll: (): Promise<void> => state.deleteAll(playerPartition(playerId), CHANNEL_PREFIX),
  };
}
