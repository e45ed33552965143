// One attempt at one delivery. Jobs come twice and at once, so an attempt is claimed before it is made.

import { players } from "../accounts/index.ts";
import { hasPassed, now, timeAt } from "../platform/clock.ts";
import type { Services } from "../platform/services.ts";
import { delayAfter, MAX_ATTEMPTS } from "./backoff.ts";
import { type Channel, channelsOf, isDisabled } from "./channels.ts";
import { type DeliveryStatus, deliveriesOf, type Outcome } from "./deliveries.ts";
import { messageOf } from "./message.ts";
import { post } from "./post.ts";
import { pushRequest } from "./push-request.ts";
import { webhookRequest } from "./webhook-request.ts";

interface DeliveryAddress {
  playerId: string;
  channelId: string;
  deliveryId: string;
}

const settled = (status: DeliveryStatus) => ({ status, nextAttemptAt: null, facts: null });

const isSuccess = ({ status }: Outcome) => status !== null && status >= 200 && status < 300;

const isGone = ({ kind }: Channel, { status }: Outcome) => status === 410 || (kind === "push" && status === 404);

export async function deliver(services: Services, address: DeliveryAddress): Promise<void> {
  const job = { type: "delivery", ...address };
  const { state, timers, settings, logger } = services;
  const channels = channelsOf(state, job.playerId);
  const deliveries = deliveriesOf(state, job.playerId, job.channelId);
  const [row, channel, profile] = await Promise.all([
    deliveries.get(job.deliveryId),
    channels.get(job.channelId),
    players(services).get(job.playerId),
  ]);
  if (!row?.data.nextAttemptAt) return;
  if (!hasPassed(row.data.nextAttemptAt)) return timers.set(job, row.data.nextAttemptAt);

  const { id, type, attempts } = row.data;
  const message = await messageOf(services, row.data);
  if (!channel || isDisabled(channel) || profile?.banned || !message || attempts.length >= MAX_ATTEMPTS) {
    await deliveries.update(row, settled(attempts.length >= MAX_ATTEMPTS ? "failed" : "cancelled"));
    return;
  }
  const request =
    channel.kind === "webhook" ? webhookRequest(channel, id, message) : await pushRequest(services, channel, message);

  // The claim is written as if the attempt will fail, so a crash needs no repair.
  const attempt = attempts.length + 1;
  const at = now();
  const nextAttemptAt = timeAt(Date.parse(at) + delayAfter(attempt));
  const claim = await deliveries.update(row, {
    attempts: [...attempts, { at, status: null, error: null }],
    nextAttemptAt,
  });
  // The loser looks again and leaves a timer, in case the winner dies.
  if (!claim) return deliver(services, address);

  const outcome = await post(channel.url, request, settings.allowLoopback);
  const gone = isGone(channel, outcome);
  if (gone) await (channel.kind === "webhook" ? channels.disable(channel.id) : channels.delete(channel.id));
  const status = isSuccess(outcome) ? "delivered" : gone || attempt === MAX_ATTEMPTS ? "failed" : "pending";

  // A later attempt may have been claimed while this one was slow. Its row gets this outcome too.
  await deliveries.change(id, (current) => {
    const settles = status === "delivered" || (status === "failed" && current.status === "pending");
    return { attempts: current.attempts.with(attempt - 1, { at, ...outcome }), ...(settles && settled(status)) };
  });
  if (status === "pending") await timers.set(job, nextAttemptAt);
  const answer = outcome.status ?? outcome.error ?? undefined;
  logger.info("delivery", { player: job.playerId, channel: channel.id, id, type, attempt, answer, status });
}
