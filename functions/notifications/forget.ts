import type { Services } from "../services.ts";
import { channelsOf } from "./channels.ts";
import { deleteDeliveries } from "./deliveries.ts";

/** Deletes a player's channels, first, so that no new delivery follows the deleted ones. */
export async function forgetChannels({ state }: Services, playerId: string): Promise<void> {
  const channels = channelsOf(state, playerId);
  await Promise.all((await channels.all()).map(({ id }) => channels.delete(id)));
  await deleteDeliveries(state, playerId);
}
