// On AWS no process holds the sockets, so they and their subscriptions are rows. A `$disconnect` may never come, so
// every row expires.
import * as z from "zod";
import { nowMs } from "../platform/clock.ts";
import { derivedId } from "../platform/ids.ts";
import type { State } from "../platform/store/state.ts";
import type { StateRow } from "../platform/store/state-row.ts";
import { Subscription } from "./subscriptions.ts";

/** API Gateway ends every connection after two hours. */
const LIFE_MS = 121 * 60_000;

const ofSocket = (socketId: string) => `live#socket#${socketId}`;
const ofNetwork = (network: string) => `live#network#${network}`;
const ofSource = (source: string) => `live#source#${source}`;

const socketKey = (socketId: string) => ({ pk: ofSocket(socketId), sk: "socket" });
const networkKey = (socketId: string, network: string) => ({ pk: ofNetwork(network), sk: socketId });

/** A subscription stands twice: with its socket, and where a change looks for it. */
const ownKey = ({ socketId, topic }: Subscription) => ({ pk: ofSocket(socketId), sk: `topic#${derivedId([topic])}` });
const sourceKey = ({ socketId, source }: Subscription) => ({ pk: ofSource(source), sk: socketId });

/** DynamoDB may take days to delete a row that has expired. */
const isCurrent = ({ item }: StateRow<unknown>) => Number(item.ttl) * 1000 > nowMs();

export function socketRows(state: State) {
  const put = (key: { pk: string; sk: string }, data: unknown) => state.put(key, data, new Date(nowMs() + LIFE_MS));

  const current = async <Data>(pk: string, prefix: string, schema: z.ZodType<Data>): Promise<Data[]> =>
    (await state.list(pk, { prefix }, schema)).filter(isCurrent).map(({ data }) => data);

  const networkOf = async (socketId: string) => (await state.get(socketKey(socketId), z.string()))?.data;

  const subscriptionsOf = (socketId: string) => current(ofSocket(socketId), "topic#", Subscription);

  return {
    networkOf,
    subscriptionsOf,
    subscribersTo: (source: string) => current(ofSource(source), "", Subscription),
    countSockets: async (network: string) => (await current(ofNetwork(network), "", z.string())).length,

    async open(socketId: string, network: string): Promise<void> {
      await Promise.all([put(socketKey(socketId), network), put(networkKey(socketId, network), socketId)]);
    },

    async add(subscription: Subscription): Promise<void> {
      await Promise.all([put(ownKey(subscription), subscription), put(sourceKey(subscription), subscription)]);
    },

    remove: (subscription: Subscription) => state.writeMany([], [ownKey(subscription), sourceKey(subscription)]),

    async forget(socketId: string): Promise<void> {
      const [network, subscriptions] = await Promise.all([networkOf(socketId), subscriptionsOf(socketId)]);
      const keys = subscriptions.flatMap((subscription) => [ownKey(subscription), sourceKey(subscription)]);
      if (network) keys.push(socketKey(socketId), networkKey(socketId, network));
      await state.writeMany([], keys);
    },
  };
}
