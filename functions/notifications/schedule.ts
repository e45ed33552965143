import { now } from "../platform/clock.ts";
import type { Services } from "../platform/services.ts";
import type { Channel } from "./channels.ts";
import { type Delivery, deliveriesOf } from "./deliveries.ts";

/** Stores a delivery unless its id is known, and sees that it will be attempted. Safe to repeat after a crash. */
export async function schedule(
  { state, timers }: Services,
  playerId: string,
  channel: Channel,
  content: Pick<Delivery, "id" | "type" | "facts">,
  notBefore = "",
): Promise<Delivery> {
  const deliveries = deliveriesOf(state, playerId, channel.id);
  const createdAt = now();
  const gameId = content.facts?.gameId ?? null;
  const nextAttemptAt = notBefore > createdAt ? notBefore : createdAt;
  const fresh: Delivery = { ...content, gameId, createdAt, status: "pending", attempts: [], nextAttemptAt };
  const delivery = await deliveries.add(fresh);
  if (delivery?.nextAttemptAt) {
    // Before the timer: once a delivery is settled, no repeat would add the missing entry.
    if (channel.kind === "webhook") await deliveries.addToLog(delivery);
    await timers.set(
      { type: "delivery", playerId, channelId: channel.id, deliveryId: delivery.id },
      delivery.nextAttemptAt,
    );
  }
  return delivery ?? fresh;
}
