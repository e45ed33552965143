import { type DynamoDBClient, ScanCommand, type ScanCommandInput } from "@aws-sdk/client-dynamodb";
import { answerTo, type Item } from "./dynamo.ts";

/** Every item of a table. For the operator's commands only: no request and no job may scan. */
export async function* scanItems(dynamo: DynamoDBClient, scan: ScanCommandInput): AsyncGenerator<Item> {
  let start: Item | undefined;
  do {
    const page = await answerTo(
      dynamo.send(new ScanCommand({ ...scan, ConsistentRead: true, ExclusiveStartKey: start })),
    );
    yield* page.Items ?? [];
    start = page.LastEvaluatedKey;
  } while (start);
}
