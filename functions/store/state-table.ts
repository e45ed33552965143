// Rows of the state table: a JSON document under a two-part key, parsed whenever it is read.
import {
  BatchGetItemCommand,
  BatchWriteItemCommand,
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  type WriteRequest,
} from "@aws-sdk/client-dynamodb";
import type * as z from "zod";
import { randomId } from "../ids.ts";
import { answerTo, conditionHeld, type Item, inBatches, queryItems, UnreadableItem } from "./dynamo.ts";

const ROW_FORMAT = 1;

export interface Key {
  pk: string;
  sk: string;
}

export interface Row<Data> extends Key {
  data: Data;
  /** Random for each write: a writer names it to replace exactly the row that it read. */
  stamp: string;
}

interface Range {
  prefix: string;
  /** Go on through the rows with this later prefix. */
  through?: string;
  /** Begin past this sort key. */
  after?: string;
  descending?: boolean;
  /** How many rows to fetch at a time. */
  pageSize?: number;
}

const keyItem = ({ pk, sk }: Key): Item => ({ pk: { S: pk }, sk: { S: sk } });

function encodeRow(key: Key, data: unknown, stamp: string, expires?: Date): Item {
  return {
    ...keyItem(key),
    format: { N: String(ROW_FORMAT) },
    data: { S: JSON.stringify(data) },
    stamp: { S: stamp },
    // DynamoDB deletes days late, so this only tidies up: readers check expiry themselves.
    ...(expires && { ttl: { N: String(Math.ceil(expires.getTime() / 1000)) } }),
  };
}

function decodeRow<Data>(item: Item, schema: z.ZodType<Data>): Row<Data> {
  const { pk, sk, format, data, stamp } = item;
  const place = `A row of ${pk?.S?.split("#")[0]}`;
  if (Number(format?.N) !== ROW_FORMAT) throw new UnreadableItem(`${place} has the unknown format ${format?.N}`);
  try {
    return { pk: pk?.S ?? "", sk: sk?.S ?? "", stamp: stamp?.S ?? "", data: schema.parse(JSON.parse(data?.S ?? "")) };
  } catch {
    throw new UnreadableItem(`${place} is damaged`);
  }
}

export function createStateTable(dynamo: DynamoDBClient, TableName: string) {
  async function getBatch(Keys: Item[], ConsistentRead: boolean, found: Item[]): Promise<Item[] | undefined> {
    const command = new BatchGetItemCommand({ RequestItems: { [TableName]: { Keys, ConsistentRead } } });
    const { Responses, UnprocessedKeys } = await answerTo(dynamo.send(command));
    found.push(...(Responses?.[TableName] ?? []));
    return UnprocessedKeys?.[TableName]?.Keys;
  }

  async function writeBatch(requests: WriteRequest[]): Promise<WriteRequest[] | undefined> {
    const command = new BatchWriteItemCommand({ RequestItems: { [TableName]: requests } });
    return (await answerTo(dynamo.send(command))).UnprocessedItems?.[TableName];
  }

  async function* rows<Data>(pk: string, range: Range, schema: z.ZodType<Data>): AsyncGenerator<Row<Data>> {
    const { prefix, through = prefix, after, descending, pageSize } = range;
    const end = `${through}~`; // Sort keys are ASCII, so "~" closes a prefix.
    if (after !== undefined && (after < prefix || after >= end)) return;
    const [low, high] = descending ? [prefix, after ?? end] : [after ?? prefix, end];
    const items = queryItems(dynamo, {
      TableName,
      KeyConditionExpression: "pk = :pk AND sk BETWEEN :low AND :high",
      ExpressionAttributeValues: { ":pk": { S: pk }, ":low": { S: low || " " }, ":high": { S: high } },
      ScanIndexForward: !descending,
      Limit: pageSize && pageSize + Number(after !== undefined),
    });
    for await (const item of items) if (item.sk?.S !== after) yield decodeRow(item, schema);
  }

  return {
    rows,

    /** The first `limit` rows of a range, or all of them. */
    async list<Data>(pk: string, range: Range, schema: z.ZodType<Data>, limit?: number): Promise<Row<Data>[]> {
      const found: Row<Data>[] = [];
      for await (const row of rows(pk, { pageSize: limit, ...range }, schema)) if (found.push(row) === limit) break;
      return found;
    },

    async get<Data>(key: Key, schema: z.ZodType<Data>): Promise<Row<Data> | null> {
      const { Item } = await answerTo(
        dynamo.send(new GetItemCommand({ TableName, Key: keyItem(key), ConsistentRead: true })),
      );
      return Item ? decodeRow(Item, schema) : null;
    },

    /** The rows that exist, in any order. They are read at half price, so a change may show a second late. */
    async getMany<Data>(keys: Key[], schema: z.ZodType<Data>): Promise<Row<Data>[]> {
      const found: Item[] = [];
      await inBatches(keys.map(keyItem), 100, (batch) => getBatch(batch, false, found));
      // A row that seems absent may only be new.
      const absent = keys.filter(({ pk, sk }) => !found.some((item) => item.pk?.S === pk && item.sk?.S === sk));
      await inBatches(absent.map(keyItem), 100, (batch) => getBatch(batch, true, found));
      return found.map((item) => decodeRow(item, schema));
    },

    /** Puts and deletes, in few calls and in no particular order. */
    writeMany: (rows: (Key & { data: unknown })[], gone: Key[]): Promise<void> => {
      const puts = rows.map((row) => ({ PutRequest: { Item: encodeRow(row, row.data, randomId(8)) } }));
      const deletes = gone.map((key) => ({ DeleteRequest: { Key: keyItem(key) } }));
      return inBatches<WriteRequest>([...puts, ...deletes], 25, writeBatch);
    },

    async put(key: Key, data: unknown, expires?: Date): Promise<void> {
      await answerTo(dynamo.send(new PutItemCommand({ TableName, Item: encodeRow(key, data, randomId(8), expires) })));
    },

    /** Writes only if the row is still `read` (null: absent). Returns the new row, or null if someone came first. */
    async replace<Data>(key: Key, read: Row<unknown> | null, data: Data, expires?: Date): Promise<Row<Data> | null> {
      const stamp = randomId(8);
      const command = new PutItemCommand({
        TableName,
        Item: encodeRow(key, data, stamp, expires),
        // Our own stamp passes too: the SDK repeats a write whose answer was lost.
        ConditionExpression: `${read ? "stamp = :read" : "attribute_not_exists(pk)"} OR stamp = :own`,
        ExpressionAttributeValues: { ":own": { S: stamp }, ...(read && { ":read": { S: read.stamp } }) },
      });
      return (await conditionHeld(dynamo.send(command))) ? { pk: key.pk, sk: key.sk, data, stamp } : null;
    },

    async delete(key: Key): Promise<void> {
      await answerTo(dynamo.send(new DeleteItemCommand({ TableName, Key: keyItem(key) })));
    },
  };
}

export type StateTable = ReturnType<typeof createStateTable>;
