// The store on DynamoDB.
import { setTimeout as sleep } from "node:timers/promises";
import {
  type AttributeValue,
  BatchGetItemCommand,
  BatchWriteItemCommand,
  DeleteItemCommand,
  GetItemCommand,
  PutItemCommand,
  QueryCommand,
  ScanCommand,
  UpdateItemCommand,
  type WriteRequest,
} from "@aws-sdk/client-dynamodb";
import { answerTo, ignoring } from "../aws.ts";
import { connect } from "./dynamo-client.ts";
import { type Item, type ItemKey, type Store, StoreUnavailable } from "./port.ts";
import { TABLES, type TableId, type TableNames } from "./tables.ts";

type Attributes = Record<string, AttributeValue>;

const MAX_BATCH = { reads: 100, writes: 25 };
const BATCH_ATTEMPTS = 6;

export function openDynamoStore(endpoint: string | undefined, names: TableNames): Store {
  const dynamo = connect(endpoint);
  return {
    async get(table, key) {
      const command = new GetItemCommand({ TableName: names[table], Key: keyOf(table, key), ConsistentRead: true });
      const { Item } = await answerTo(dynamo.send(command));
      return Item && itemOf(Item);
    },

    async getMany(table, keys, { mayBeStale = false } = {}) {
      const name = names[table];
      const found: Item[] = [];
      const wanted = keys.map((key) => keyOf(table, key));
      await inBatches(wanted, MAX_BATCH.reads, async (Keys) => {
        const command = new BatchGetItemCommand({ RequestItems: { [name]: { Keys, ConsistentRead: !mayBeStale } } });
        const { Responses, UnprocessedKeys } = await answerTo(dynamo.send(command));
        found.push(...(Responses?.[name] ?? []).map(itemOf));
        return UnprocessedKeys?.[name]?.Keys ?? [];
      });
      return found;
    },

    async put(table, item, expected) {
      const condition = conditionFor(table, item, expected);
      const command = new PutItemCommand({ TableName: names[table], Item: attributesOf(item), ...condition });
      return (await answerTo(dynamo.send(command).catch(ignoring("ConditionalCheckFailedException")))) !== undefined;
    },

    async delete(table, key) {
      await answerTo(dynamo.send(new DeleteItemCommand({ TableName: names[table], Key: keyOf(table, key) })));
    },

    async writeMany(table, puts, deletes) {
      const name = names[table];
      const requests: WriteRequest[] = [
        ...puts.map((item) => ({ PutRequest: { Item: attributesOf(item) } })),
        ...deletes.map((key) => ({ DeleteRequest: { Key: keyOf(table, key) } })),
      ];
      await inBatches(requests, MAX_BATCH.writes, async (batch) => {
        const command = new BatchWriteItemCommand({ RequestItems: { [name]: batch } });
        return (await answerTo(dynamo.send(command))).UnprocessedItems?.[name] ?? [];
      });
    },

    async *range(table, pk, { low, high, descending, pageSize }) {
      if (low > high) return;
      const { partitionKey, sortKey } = TABLES[table];
      const query = {
        TableName: names[table],
        KeyConditionExpression: `${partitionKey.name} = :pk AND ${sortKey.name} BETWEEN :low AND :high`,
        // DynamoDB takes no empty text as a key, and no key of ours begins below a space.
        ExpressionAttributeValues: attributesOf({ ":pk": pk, ":low": low === "" ? " " : low, ":high": high }),
        ScanIndexForward: !descending,
        ConsistentRead: true,
      };
      let ExclusiveStartKey: Attributes | undefined;
      let Limit = pageSize;
      do {
        const page = await answerTo(dynamo.send(new QueryCommand({ ...query, Limit, ExclusiveStartKey })));
        for (const item of page.Items ?? []) yield itemOf(item);
        ExclusiveStartKey = page.LastEvaluatedKey;
        // The first page is sized for the usual case. A reader who needs more may need much more.
        Limit &&= Math.min(Limit * 4, 10_000);
      } while (ExclusiveStartKey);
    },

    async add(key, amount, ttl) {
      const command = new UpdateItemCommand({
        TableName: names.state,
        Key: keyOf("state", key),
        UpdateExpression: "ADD requests :amount SET #ttl = :ttl",
        ExpressionAttributeNames: { "#ttl": "ttl" },
        ExpressionAttributeValues: attributesOf({ ":amount": amount, ":ttl": ttl }),
        ReturnValues: "UPDATED_NEW",
      });
      return Number((await answerTo(dynamo.send(command))).Attributes?.requests?.N);
    },

    async *scan(table, { keysOnly = false } = {}) {
      const { partitionKey, sortKey } = TABLES[table];
      const ProjectionExpression = keysOnly ? `${partitionKey.name}, ${sortKey.name}` : undefined;
      const scan = { TableName: names[table], ProjectionExpression, ConsistentRead: true };
      let ExclusiveStartKey: Attributes | undefined;
      do {
        const page = await answerTo(dynamo.send(new ScanCommand({ ...scan, ExclusiveStartKey })));
        for (const item of page.Items ?? []) yield itemOf(item);
        ExclusiveStartKey = page.LastEvaluatedKey;
      } while (ExclusiveStartKey);
    },

    close: async () => dynamo.destroy(),
  };
}

function conditionFor(table: TableId, { stamp }: Item, expected: string | null | undefined) {
  if (expected === undefined) return {};
  const values: Item = { ...(expected !== null && { ":read": expected }), ...(stamp && { ":own": stamp }) };
  const condition = expected === null ? `attribute_not_exists(${TABLES[table].partitionKey.name})` : "stamp = :read";
  return {
    ConditionExpression: stamp ? `${condition} OR stamp = :own` : condition,
    ExpressionAttributeValues: Object.keys(values).length > 0 ? attributesOf(values) : undefined,
  };
}

/** Sends requests in batches of `size`. `send` returns those that DynamoDB left undone, which are sent again. */
async function inBatches<Request>(requests: Request[], size: number, send: (batch: Request[]) => Promise<Request[]>) {
  const batches = Array.from({ length: Math.ceil(requests.length / size) }, async (_, index) => {
    let left = requests.slice(index * size, (index + 1) * size);
    // DynamoDB may do as little as one request of a batch, so only attempts without any progress count.
    for (let stalls = 0; left.length > 0; ) {
      const undone = await send(left);
      stalls = undone.length < left.length ? 0 : stalls + 1;
      if (stalls === BATCH_ATTEMPTS) throw new StoreUnavailable("A batch stayed incomplete");
      if (undone.length > 0) await sleep(10 * 2 ** stalls);
      left = undone;
    }
  });
  await Promise.all(batches);
}

const keyOf = (table: TableId, { pk, sk }: ItemKey): Attributes =>
  attributesOf({ [TABLES[table].partitionKey.name]: pk, [TABLES[table].sortKey.name]: sk });

export function attributesOf(item: Item): Attributes {
  const attributes: Attributes = {};
  for (const [name, value] of Object.entries(item)) {
    if (typeof value === "string") attributes[name] = { S: value };
    else if (typeof value === "number") attributes[name] = { N: String(value) };
    else if (typeof value === "boolean") attributes[name] = { BOOL: value };
    else attributes[name] = { B: value };
  }
  return attributes;
}

/** No release writes lists, maps or sets, so an attribute of such a type is passed over. */
function itemOf(attributes: Attributes): Item {
  const item: Item = {};
  for (const [name, { S, N, B, BOOL }] of Object.entries(attributes)) {
    const value = N === undefined ? (S ?? B ?? BOOL) : Number(N);
    if (value !== undefined) item[name] = value;
  }
  return item;
}
