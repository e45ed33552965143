import type { Services } from "../services.ts";
import type { Channel } from "./channels.ts";
import { type Delivery, deliveriesOf } from "./deliveries.ts";

/** Stores a delivery unless its id is known, and sees that it will be attempted. Safe to repeat after a crash. */
export async function schedule(
  { state, timers }: Services,
  playerId: string,
  channel: Channel,
  content: Pick<Delivery, "id" | "type" | "facts">,
): Promise<Delivery> {
  const deliveries = deliveriesOf(state, playerId, channel.id);
  const now = new Date().toISOString();
  const gameId = content.facts?.gameId ?? null;
  const fresh: Delivery = { ...content, gameId, createdAt: now, status: "pending", attempts: [], nextAttemptAt: now };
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
