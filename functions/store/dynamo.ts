import { setTimeout as sleep } from "node:timers/promises";
import { type AttributeValue, DynamoDBClient, QueryCommand, type QueryCommandInput } from "@aws-sdk/client-dynamodb";

export type Item = Record<string, AttributeValue>;

/** The store is down or throttled. A write that ends this way may or may not have happened. */
export class StoreUnavailable extends Error {}

/** A stored item that this release cannot read. The message never quotes it: it may hold cards. */
export class UnreadableItem extends Error {}

export function connect(endpoint: string | undefined): DynamoDBClient {
  // The SDK is pinned to a release that runs on Node 20, so its warning about later ones does not apply.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  return new DynamoDBClient({
    endpoint,
    ...standInIdentity(endpoint, process.env),
    cacheMiddleware: true,
    requestHandler: { connectionTimeout: 3000, requestTimeout: 5000, throwOnRequestTimeout: true },
  });
}

/** A stand-in for DynamoDB takes any credentials, and the search for real ones would ask the metadata address. */
export function standInIdentity(endpoint: string | undefined, env: NodeJS.ProcessEnv) {
  if (endpoint === undefined || /\.(amazonaws\.com(\.cn)?|api\.aws)$/.test(new URL(endpoint).hostname)) return {};
  const region = env.AWS_REGION || "us-east-1";
  return env.AWS_ACCESS_KEY_ID
    ? { region }
    : { region, credentials: { accessKeyId: "local", secretAccessKey: "local" } };
}

/** Awaits a call that the SDK has already retried. Whatever is not a fault in our own request is an outage. */
export async function answerTo<Output>(call: Promise<Output>): Promise<Output> {
  try {
    return await call;
  } catch (error) {
    const { name, message } = error as Error;
    if (name === "ValidationException" || name === "ConditionalCheckFailedException") throw error;
    throw new StoreUnavailable(`${name}: ${message}`, { cause: error });
  }
}

/** Whether a conditional write took place. */
export async function conditionHeld(write: Promise<unknown>): Promise<boolean> {
  try {
    await answerTo(write);
    return true;
  } catch (error) {
    if ((error as Error).name === "ConditionalCheckFailedException") return false;
    throw error;
  }
}

/** The items of a consistent query, for as long as they are asked for. A short page is not the end. */
export async function* queryItems(dynamo: DynamoDBClient, query: QueryCommandInput): AsyncGenerator<Item> {
  let start: Item | undefined;
  let { Limit } = query;
  do {
    const page = await answerTo(
      dynamo.send(new QueryCommand({ ...query, Limit, ConsistentRead: true, ExclusiveStartKey: start })),
    );
    yield* page.Items ?? [];
    start = page.LastEvaluatedKey;
    // The first page is sized for the usual case. A reader who needs more may need much more.
    Limit &&= Math.min(Limit * 4, 10_000);
  } while (start);
}

/** Sends requests in batches of `size`. `send` returns those that the store left undone, which are sent again. */
export async function inBatches<Request>(
  requests: Request[],
  size: number,
  send: (batch: Request[]) => Promise<Request[] | undefined>,
): Promise<void> {
  const batches = Array.from({ length: Math.ceil(requests.length / size) }, async (_, index) => {
    let left = await send(requests.slice(index * size, (index + 1) * size));
    for (let attempt = 0; left?.length; attempt++) {
      if (attempt === 5) throw new StoreUnavailable("A batch stayed incomplete");
      await sleep(10 * 2 ** attempt);
      left = await send(left);
    }
  });
  await Promise.all(batches);
}
