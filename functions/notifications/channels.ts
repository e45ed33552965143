// Where a player wants to be told: webhooks and push subscriptions, under one prefix so that one Query finds all.
import * as z from "zod";
import { playerPartition } from "../accounts/index.ts";
import type { State } from "../platform/store/state.ts";
import type { Key } from "../platform/store/state-row.ts";
import { NoticeType } from "./payload.ts";

/** Webhooks and push subscriptions together. */
export const MAX_CHANNELS = 20;

export const WebhookFormat = z.enum(["standard", "discord", "slack"]).meta({
  id: "WebhookFormat",
  description: "`standard` posts a `Notification`. The others post a message for that service's incoming webhook.",
});

export const Language = z.enum(["en", "de"]).meta({ id: "Language" });
export type Language = z.infer<typeof Language>;

const common = { id: z.string(), url: z.string(), events: z.array(NoticeType), createdAt: z.string() };

const Webhook = z.object({
  kind: z.literal("webhook"),
  ...common,
  format: WebhookFormat,
  mention: z.string().nullable(),
  /** Signing needs the secret itself, so it cannot be stored hashed. */
  secret: z.string(),
  disabled: z.boolean(),
});
export type Webhook = z.infer<typeof Webhook>;

const Subscription = z.object({
  kind: z.literal("push"),
  ...common,
  keys: z.object({ p256dh: z.string(), auth: z.string() }),
  language: Language,
  /** The subscription ends with the token that made it. Release 0.1 kept none. */
  tokenId: z.string().optional(),
});
export type Subscription = z.infer<typeof Subscription>;

const Channel = z.discriminatedUnion("kind", [Webhook, Subscription]);
export type Channel = z.infer<typeof Channel>;

const PREFIX = "channel#";

const channelKey = (playerId: string, id: string): Key => ({ pk: playerPartition(playerId), sk: PREFIX + id });

export const isDisabled = (channel: Channel): boolean => channel.kind === "webhook" && channel.disabled;

export function channelsOf(state: State, playerId: string) {
  const key = (id: string) => channelKey(playerId, id);
  const all = async (): Promise<Channel[]> =>
    (await state.list(playerPartition(playerId), { prefix: PREFIX }, Channel)).map(({ data }) => data);

  return {
    all,

    get: async (id: string): Promise<Channel | null> => (await state.get(key(id), Channel))?.data ?? null,

    /** Adds the channel, or replaces the one with its id. False when the player has no room for it. */
    async save(channel: Channel): Promise<boolean> {
      const before = await all();
      const replaces = before.some(({ id }) => id === channel.id);
      if (!replaces && before.length >= MAX_CHANNELS) return false;
      await state.put(key(channel.id), channel);
      // Counted again, since requests that race for the last place all pass the first count.
      if (replaces || (await all()).length <= MAX_CHANNELS) return true;
      await state.delete(key(channel.id));
      return false;
    },

    async disable(id: string): Promise<void> {
      await state.update(key(id), Webhook, (webhook) => webhook && { ...webhook, disabled: true });
    },

    delete: (id: string): Promise<void> => state.delete(key(id)),

    deleteAll: (): Promise<void> => state.deleteAll(playerPartition(playerId), PREFIX),
  };
}
