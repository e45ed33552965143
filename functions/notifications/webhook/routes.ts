import { randomBytes } from "node:crypto";
import * as z from "zod";
import { Time } from "../../../domain/terms.ts";
import { Language } from "../../accounts/language.ts";
import { spend } from "../../platform/allowances.ts";
import { capReached, mostOf } from "../../platform/caps.ts";
import { now } from "../../platform/clock.ts";
import { operation } from "../../platform/http/operation.ts";
import { listOf, pageOf, pageQuery, readCursor } from "../../platform/http/pages.ts";
import { idOf } from "../../platform/http/parameters.ts";
import { randomId } from "../../platform/ids.ts";
import { invalid, LIMIT_REACHED } from "../../platform/problems.ts";
import type { Services } from "../../platform/services.ts";
import { DeliveryStatus, Outcome } from "../attempts.ts";
import {
  CHANNEL_LIMIT,
  ChannelUrl,
  checkedUrl,
  eventsOf,
  ownChannel,
  pageOfChannels,
  saveChannel,
  WantedEvents,
} from "../channel-routes.ts";
import { channelsOf, DEFAULT_WEBHOOK_EVENTS, type Webhook, WebhookFormat } from "../channels.ts";
import { DELIVERY_CAPS, type Delivery, deliveriesOf, KEPT_DAYS, sortKeyInLog } from "../deliveries.ts";
import { schedule } from "../notify.ts";
import { NoticeType, NotificationType } from "../payload.ts";

const WebhookParams = z.object({ id: idOf("webhook") });

const webhookFields = {
  id: z.string(),
  url: z.string(),
  format: WebhookFormat,
  language: Language,
  events: z.array(NoticeType),
  mention: z.string().nullable(),
  disabled: z
    .boolean()
    .describe("The receiver is gone, or failed for days. Nothing more is sent: create a new webhook."),
  createdAt: Time,
};

const DeliveryView = z
  .object({
    id: z.string().describe("It is sent as the header `webhook-id`."),
    type: NotificationType,
    gameId: z.string().nullable(),
    createdAt: Time,
    status: DeliveryStatus,
    attempts: z
      .array(z.object({ at: Time, ...Outcome.shape }).meta({ id: "DeliveryAttempt" }))
      .describe(
        "The oldest attempt comes first. One with neither `status` nor `error` is under way, or was cut short.",
      ),
    nextAttemptAt: Time.nullable(),
  })
  .meta({ id: "Delivery" });

function webhookView({ id, url, format, language, events, mention, disabled, createdAt }: Webhook) {
  return { id, url, format, language, events, mention, disabled, createdAt };
}

function deliveryView({ id, type, gameId, createdAt, status, attempts, nextAttemptAt }: Delivery) {
  return { id, type, gameId, createdAt, status, attempts, nextAttemptAt };
}

/** Only a user's id passes, so that a mention never reaches a role or a whole channel. */
function checkMention(format: Webhook["format"], mention: string): void {
  if (format === "standard") throw invalid("/mention", "A mention needs the format discord or slack");
  const [form, example] = format === "discord" ? [/^\d+$/, "80351110224678912"] : [/^[UW][A-Z0-9]+$/, "U012AB3CD"];
  if (!form.test(mention)) throw invalid("/mention", `Expected your user id on ${format}, such as ${example}`);
}

const listWebhooks = operation({
  id: "listWebhooks",
  method: "get",
  path: "/v1/me/webhooks",
  tag: "Notifications",
  summary: "List my webhooks",
  description: "Lists your webhooks, oldest first and without their secrets.",
  access: "manage",
  query: z.object(pageQuery),
  answer: {
    status: 200,
    description: "A page of webhooks.",
    schema: listOf("WebhookList", z.object(webhookFields).meta({ id: "Webhook" })),
  },
  problems: [],
  reserve: "revoking",
  async handle({ services, caller: { playerId }, query }) {
    const webhooks = (await channelsOf(services.state, playerId).all()).filter((channel) => channel.kind === "webhook");
    return pageOfChannels(`webhooks#${playerId}`, webhooks.map(webhookView), query);
  },
});

const createWebhook = operation({
  id: "createWebhook",
  method: "post",
  path: "/v1/me/webhooks",
  tag: "Notifications",
  summary: "Create a webhook",
  description: `Posts the notifications of all your games to a URL, signed by Standard Webhooks. ${CHANNEL_LIMIT}.`,
  access: "manage",
  body: {
    schema: z
      .strictObject({
        url: ChannelUrl,
        format: WebhookFormat.optional(),
        language: Language.optional(),
        events: WantedEvents.describe(
          "Only notifications of these types are sent. By default, all but `game.chat` are.",
        ),
        mention: z
          .string()
          .max(32)
          .optional()
          .describe("Give your user id on Discord or Slack, and each message mentions you there."),
      })
      .meta({ id: "CreateWebhookRequest" }),
    example: { url: "https://bot.example/help", events: ["game.turn", "game.ended"] },
  },
  answer: {
    status: 201,
    description: "The new webhook.",
    schema: z
      .object({
        ...webhookFields,
        secret: z.string().describe("Verify the signatures with this secret. It is shown only this once."),
      })
      .meta({ id: "NewWebhook" }),
  },
  problems: [LIMIT_REACHED],
  async handle({ services, caller, body: { url, format = "standard", language = "en", events, mention = null } }) {
    if (mention !== null) checkMention(format, mention);
    const webhook: Webhook = {
      kind: "webhook",
      id: `wh_${randomId()}`,
      url: checkedUrl(services, "/url", url),
      format,
      language,
      events: eventsOf(events ?? DEFAULT_WEBHOOK_EVENTS),
      mention,
      secret: `whsec_${randomBytes(32).toString("base64")}`,
      disabled: false,
      createdAt: now(),
    };
    await saveChannel(services, caller, webhook);
    return { ...webhookView(webhook), secret: webhook.secret };
  },
});

const deleteWebhook = operation({
  id: "deleteWebhook",
  method: "delete",
  path: "/v1/me/webhooks/{id}",
  tag: "Notifications",
  summary: "Delete a webhook",
  description: "The webhook gets nothing more, not even the deliveries that are still pending.",
  access: "manage",
  params: WebhookParams,
  answer: { status: 204, description: "The webhook is gone." },
  problems: [],
  reserve: "revoking",
  async handle({ services, caller: { playerId }, params }) {
    const { id } = await ownChannel(services, playerId, "webhook", params.id);
    await channelsOf(services.state, playerId).delete(id);
  },
});

/** A receiver that fails leaves its latest deliveries pending, so only these are looked at. */
async function requireRoomForDelivery(services: Services, playerId: string, webhookId: string) {
  const most = mostOf(services, DELIVERY_CAPS.pendingDeliveries);
  if (most === Number.POSITIVE_INFINITY) return;
  const latest = await deliveriesOf(services.state, playerId, webhookId).log(2 * most + 1);
  const pending = latest.filter(({ status }) => status === "pending");
  if (pending.length >= most) throw capReached(services, DELIVERY_CAPS.pendingDeliveries);
}

const testWebhook = operation({
  id: "testWebhook",
  method: "post",
  path: "/v1/me/webhooks/{id}/test",
  tag: "Notifications",
  summary: "Test a webhook",
  description:
    "Queues a `webhook.test` notification, which is signed and retried like any other. `listDeliveries` shows " +
    "how it went.",
  access: "manage",
  params: WebhookParams,
  answer: { status: 202, description: "The queued delivery.", schema: DeliveryView },
  problems: [LIMIT_REACHED],
  work: 30,
  async handle({ services, caller: { playerId }, params }) {
    const webhook = await ownChannel(services, playerId, "webhook", params.id);
    await spend(services, DELIVERY_CAPS.webhookTestsPerMinute, playerId);
    await requireRoomForDelivery(services, playerId, webhook.id);
    await spend(services, DELIVERY_CAPS.deliverySecondsPerDay, playerId);
    const id = `msg_${randomId(24)}`;
    return deliveryView(await schedule(services, playerId, webhook, { id, type: "webhook.test", facts: null }));
  },
});

const listDeliveries = operation({
  id: "listDeliveries",
  method: "get",
  path: "/v1/me/webhooks/{id}/deliveries",
  tag: "Notifications",
  summary: "Read a webhook's delivery log",
  description: `Lists the deliveries of the last ${KEPT_DAYS} days, newest first, each with its attempts.`,
  access: "manage",
  params: WebhookParams,
  query: z.object(pageQuery),
  answer: { status: 200, description: "A page of deliveries.", schema: listOf("DeliveryList", DeliveryView) },
  problems: [],
  async handle({ services, caller: { playerId }, params, query: { cursor, limit } }) {
    const { id } = await ownChannel(services, playerId, "webhook", params.id);
    const list = `deliveries#${id}`;
    const found = await deliveriesOf(services.state, playerId, id).log(limit + 1, readCursor(list, cursor));
    const { items, next } = pageOf(list, found, limit, sortKeyInLog);
    return { items: items.map(deliveryView), next };
  },
});

export const WEBHOOK_ROUTES = [listWebhooks, createWebhook, deleteWebhook, testWebhook, listDeliveries];
