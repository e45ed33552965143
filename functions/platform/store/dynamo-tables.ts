import { setTimeout as sleep } from "node:timers/promises";
import { CreateTableCommand, DescribeTableCommand, type DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { answerTo, ignoring } from "../aws.ts";
import { connect } from "./dynamo-client.ts";
import { StoreUnavailable } from "./port.ts";
import { TABLES, type TableId, type TableNames } from "./tables.ts";

/** Creates the tables that are missing, and waits until both can be used. On AWS the stack creates them. */
export async function createTables(endpoint: string | undefined, names: TableNames): Promise<void> {
  const dynamo = connect(endpoint);
  const tables = (["log", "state"] as const).map((table) => createTable(dynamo, table, names[table]));
  await Promise.all(tables).finally(() => dynamo.destroy());
}

export async function requireTables(endpoint: string | undefined, names: TableNames): Promise<void> {
  const dynamo = connect(endpoint);
  const tables = Object.values(names).map((TableName) =>
    answerTo(dynamo.send(new DescribeTableCommand({ TableName }))),
  );
  await Promise.all(tables).finally(() => dynamo.destroy());
}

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
