import { setTimeout as sleep } from "node:timers/promises";
import { CreateTableCommand, DescribeTableCommand, type DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { answerTo, StoreUnavailable } from "./dynamo.ts";
import { TABLES, type TableId } from "./tables.ts";

/** Creates the tables that are missing, and waits until both can be used. On AWS the stack creates them. */
export async function createTables(dynamo: DynamoDBClient, names: Record<TableId, string>): Promise<void> {
  await Promise.all((["log", "state"] as const).map((table) => createTable(dynamo, table, names[table])));
}

export async function requireTables(dynamo: DynamoDBClient, names: Record<TableId, string>): Promise<void> {
  for (const TableName of Object.values(names)) await answerTo(dynamo.send(new DescribeTableCommand({ TableName })));
}

const ignoring = (name: string) => (error: Error) => {
  if (error.name !== name) throw error;
};

async function createTable(dynamo: DynamoDBClient, table: TableId, TableName: string): Promise<void> {
  const { partitionKey, sortKey } = TABLES[table];
  const create = new CreateTableCommand({
    TableName,
    BillingMode: "PAY_PER_REQUEST",
    AttributeDefinitions: [partitionKey, sortKey].map(({ name, type }) => ({
      AttributeName: name,
      AttributeType: type,
    })),
    KeySchema: [
      { AttributeName: partitionKey.name, KeyType: "HASH" },
      { AttributeName: sortKey.name, KeyType: "RANGE" },
    ],
  });
  for (let pause = 5; pause < 60_000; pause *= 2) {
    const describe = dynamo.send(new DescribeTableCommand({ TableName }));
    const status = (await answerTo(describe.catch(ignoring("ResourceNotFoundException"))))?.Table?.TableStatus;
    if (status === "ACTIVE" || status === "UPDATING") return;
    if (!status) await answerTo(dynamo.send(create).catch(ignoring("ResourceInUseException")));
    await sleep(pause);
  }
  throw new StoreUnavailable(`The table ${TableName} did not become active`);
}
