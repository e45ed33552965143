// Counts requests per minute across instances. Only a busy caller costs a write, so the count is approximate:
// each instance may let through one batch more than the limit.
import { type DynamoDBClient, UpdateItemCommand } from "@aws-sdk/client-dynamodb";
import { LRUCache } from "lru-cache";
import { derivedId } from "../ids.ts";

const WINDOW_MS = 60_000;
const BATCHES_PER_LIMIT = 30;

interface Tally {
  window: number;
  /** What all instances had counted when we last heard, with our own requests since. */
  total: number;
  unshared: number;
}

export interface Counted {
  /** Set when the caller is over the limit: the seconds until the next window. */
  retryAfter?: number;
  /** A write that must end before the answer goes out. It never fails. */
  sharing?: Promise<void>;
}

export function createRateCounter(dynamo: DynamoDBClient, TableName: string) {
  const tallies = new LRUCache<string, Tally>({ max: 50_000 });

  async function share(caller: string, tally: Tally): Promise<void> {
    const command = new UpdateItemCommand({
      TableName,
      Key: { pk: { S: `rate#${derivedId([caller])}` }, sk: { S: String(tally.window) } },
      UpdateExpression: "ADD requests :count SET #ttl = :ttl",
      ExpressionAttributeNames: { "#ttl": "ttl" },
      ExpressionAttributeValues: {
        ":count": { N: String(tally.unshared) },
        ":ttl": { N: String(((tally.window + 2) * WINDOW_MS) / 1000) },
      },
      ReturnValues: "UPDATED_NEW",
    });
    tally.unshared = 0;
    // A lost count is no reason to refuse a move.
    const answer = await dynamo.send(command).catch(() => undefined);
    tally.total = Math.max(tally.total, Number(answer?.Attributes?.requests?.N ?? 0) + tally.unshared);
  }

  return function count(caller: string, limit: number, now = Date.now()): Counted {
    const window = Math.floor(now / WINDOW_MS);
    const known = tallies.get(caller);
    const tally = known?.window === window ? known : { window, total: 0, unshared: 0 };
    tallies.set(caller, tally);
    if (tally.total >= limit) return { retryAfter: Math.ceil(((window + 1) * WINDOW_MS - now) / 1000) };
    tally.total += 1;
    tally.unshared += 1;
    return tally.unshared >= limit / BATCHES_PER_LIMIT ? { sharing: share(caller, tally) } : {};
  };
}
