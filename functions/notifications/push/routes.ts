import { ECDH } from "node:crypto";
import * as z from "zod";
import { Time } from "../../../domain/terms.ts";
import { Language } from "../../accounts/language.ts";
import { now } from "../../platform/clock.ts";
import { operation } from "../../platform/http/operation.ts";
import { listOf, pageQuery } from "../../platform/http/pages.ts";
import { idOf } from "../../platform/http/parameters.ts";
import { derivedId } from "../../platform/ids.ts";
import { LIMIT_REACHED } from "../../platform/problems.ts";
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
import { channelsOf, type PushChannel } from "../channels.ts";
import { NoticeType } from "../payload.ts";
import { pushKeys } from "./keys.ts";

/** A key that is not on the curve would fail only later, in every delivery. */
function isOnCurve(key: string): boolean {
  try {
    ECDH.convertKey(Buffer.from(key, "base64url"), "prime256v1");
    return true;
  } catch {
    return false;
  }
}

const Keys = z.object({
  p256dh: z
    .string()
    .regex(/^B[\w-]{86}=?$/, { error: "Expected an uncompressed P-256 key in base64url", abort: true })
    .refine(isOnCurve, "Not a point on P-256"),
  auth: z.string().regex(/^[\w-]{22}(==)?$/, "Expected 16 bytes in base64url"),
});

const PushSubscriptionView = z
  .object({ id: z.string(), endpoint: z.string(), language: Language, events: z.array(NoticeType), createdAt: Time })
  .meta({ id: "PushSubscription" });

function subscriptionView({ id, url, language, events, createdAt }: PushChannel) {
  return { id, endpoint: url, language, events, createdAt };
}

const getPushKey = operation({
  id: "getPushKey",
  method: "get",
  path: "/v1/push-key",
  tag: "Notifications",
  summary: "Get the key for Web Push",
  description:
    "Returns the service's public VAPID key. Pass it to the browser's `pushManager.subscribe` as " +
    "`applicationServerKey`.",
  access: "watch",
  answer: {
    status: 200,
    description: "The key, which never changes.",
    schema: z.object({ publicKey: z.string().describe("The key is written in base64url.") }).meta({ id: "PushKey" }),
  },
  problems: [],
  handle: async ({ services }) => ({ publicKey: (await pushKeys(services)).publicKey }),
});

const listPushSubscriptions = operation({
  id: "listPushSubscriptions",
  method: "get",
  path: "/v1/me/push-subscriptions",
  tag: "Notifications",
  summary: "List my push subscriptions",
  description:
    "Lists the browsers that get your notifications by Web Push, oldest first. A subscription is removed when " +
    "its push service answers 404 or 410.",
  access: "manage",
  query: z.object(pageQuery),
  answer: {
    status: 200,
    description: "A page of subscriptions.",
    schema: listOf("PushSubscriptionList", PushSubscriptionView),
  },
  problems: [],
  async handle({ services, caller: { playerId }, query }) {
    const found = (await channelsOf(services.state, playerId).all()).filter((channel) => channel.kind === "push");
    return pageOfChannels(`push#${playerId}`, found.map(subscriptionView), query);
  },
});

const createPushSubscription = operation({
  id: "createPushSubscription",
  method: "post",
  path: "/v1/me/push-subscriptions",
  tag: "Notifications",
  summary: "Subscribe a browser",
  description:
    "Takes a browser's `PushSubscription.toJSON()` as it is. The same endpoint again replaces its subscription. " +
    "It ends when the token that made it is revoked. " +
    `A message decrypts to the JSON \`{type, title, body, url, gameId, timestamp}\`. ${CHANNEL_LIMIT}.`,
  access: "manage",
  body: {
    // Not strict: what a browser puts into a subscription is not ours to decide.
    schema: z
      .object({
        endpoint: ChannelUrl,
        expirationTime: z.number().nullable().optional().describe("It is ignored."),
        keys: Keys,
        language: Language.optional(),
        events: WantedEvents,
      })
      .meta({ id: "CreatePushSubscriptionRequest" }),
    example: {
      endpoint: "https://push.example/send/dP4k",
      expirationTime: null,
      keys: {
        p256dh: "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        auth: "BTBZMqHH6r4Tts7J_aSIgg",
      },
    },
  },
  answer: { status: 201, description: "The subscription.", schema: PushSubscriptionView },
  problems: [LIMIT_REACHED],
  async handle({ services, caller, body: { endpoint, keys, language = "en", events } }) {
    const url = checkedUrl(services, "/endpoint", endpoint);
    const subscription: PushChannel = {
      kind: "push",
      id: `push_${derivedId([caller.playerId, url])}`,
      url,
      keys: { p256dh: keys.p256dh.replaceAll("=", ""), auth: keys.auth.replaceAll("=", "") },
      language,
      events: eventsOf(events),
      createdAt: now(),
    };
    await saveChannel(services, caller, subscription);
    return subscriptionView(subscription);
  },
});

const deletePushSubscription = operation({
  id: "deletePushSubscription",
  method: "delete",
  path: "/v1/me/push-subscriptions/{id}",
  tag: "Notifications",
  summary: "Delete a push subscription",
  description: "The browser gets nothing more, not even the messages that are still waiting.",
  access: "manage",
  params: z.object({ id: idOf("subscription") }),
  answer: { status: 204, description: "The subscription is gone." },
  problems: [],
  async handle({ services, caller: { playerId }, params }) {
    const { id } = await ownChannel(services, playerId, "push", params.id);
    await channelsOf(services.state, playerId).delete(id);
  },
});

export const PUSH_ROUTES = [getPushKey, listPushSubscriptions, createPushSubscription, deletePushSubscription];
