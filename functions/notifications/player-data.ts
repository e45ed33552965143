// Where a player is told, and what they have been told lately.
import * as z from "zod";
import { Time } from "../../domain/terms.ts";
import { Language } from "../accounts/language.ts";
import { disclosure, SetUpBy } from "../accounts/player-data.ts";
import { channelsOf, WebhookFormat } from "./channels.ts";
import { allDeliveries, Delivery, KEPT_DAYS } from "./deliveries.ts";
import { addressIdOf } from "./mail/address.ts";
import { pendingAddressOf } from "./mail/confirmation.ts";
import { StopReason, stopOf } from "./mail/stops.ts";
import { NoticeType } from "./payload.ts";

/** With the chat's share, the document then still fits into Lambda's answer. */
const MOST_DELIVERIES = 1000;

const channel = {
  id: z.string(),
  events: z.array(NoticeType),
  language: Language,
  createdAt: Time,
  pausedUntil: Time.optional(),
  tokenId: SetUpBy,
};

const Origin = z.string().describe("The rest of its URL is left out, since whoever knows that can post there.");

const withOrigin = <Channel extends { url: string }>(channel: Channel) => ({
  ...channel,
  origin: new URL(channel.url).origin,
});

const address = { address: z.string(), language: Language, timeZone: z.string().optional(), tokenId: SetUpBy };

export const notificationsData = disclosure(
  {
    webhooks: z.array(
      z.object({
        ...channel,
        origin: Origin,
        format: WebhookFormat,
        mention: z.string().nullable(),
        disabled: z.boolean(),
        failingSince: Time.optional(),
      }),
    ),
    pushSubscriptions: z.array(z.object({ ...channel, origin: Origin })),
    email: z.object({ ...channel, ...address, stopped: StopReason.nullable() }).nullable(),
    unconfirmedEmail: z.object({ ...address, expiresAt: Time }).nullable(),
    notifications: z.object({
      deliveries: z
        .array(Delivery.omit({ facts: true }).extend({ channelId: z.string() }))
        .describe(`These are the notifications of the last ${KEPT_DAYS} days, newest first.`),
      cut: z.boolean().describe(`If this is true, there are older ones, beyond the newest ${MOST_DELIVERIES}.`),
    }),
  },
  async (services, { id }) => {
    const [channels, unconfirmedEmail, deliveries] = await Promise.all([
      channelsOf(services.state, id).all(),
      pendingAddressOf(services, id),
      allDeliveries(services.state, id),
    ]);
    const mailbox = channels.find((channel) => channel.kind === "mail");
    return {
      webhooks: channels.filter((channel) => channel.kind === "webhook").map(withOrigin),
      pushSubscriptions: channels.filter((channel) => channel.kind === "push").map(withOrigin),
      email: mailbox ? { ...mailbox, stopped: await stopOf(services, addressIdOf(mailbox.address)) } : null,
      unconfirmedEmail,
      notifications: { deliveries: deliveries.slice(0, MOST_DELIVERIES), cut: deliveries.length > MOST_DELIVERIES },
    };
  },
);
