import type { Context, DynamoDBRecord, SQSBatchResponse, SQSRecord } from "aws-lambda";
import { LOG_ITEM_CHANGED, WakeUp } from "../jobs.ts";
import { createServices } from "../services.ts";
import { readSettings } from "../settings.ts";
import { createSqsQueue } from "../sqs-queue.ts";
import { work } from "./work.ts";

const services = createServices(readSettings(process.env), createSqsQueue(process.env));

/** A batch from the log's stream or from the queue, or the schedule's bare wake-up. */
type WorkerEvent = { Records: (DynamoDBRecord | SQSRecord)[] } | WakeUp;

/** An unchecked wake-up, and the id by which Lambda is told to retry it. */
interface Item {
  id: string;
  read(): unknown;
}

/** Streams and SQS take partial failures in the same shape. */
export async function handler(event: WorkerEvent, { awsRequestId: requestId }: Context): Promise<SQSBatchResponse> {
  if (!("Records" in event)) {
    // The schedule has no partial failure: only an error makes Lambda try again.
    if (await attempt({ id: "schedule", read: () => event }, requestId)) return { batchItemFailures: [] };
    throw new Error("The scheduled job failed");
  }
  const changes = event.Records.filter((record): record is DynamoDBRecord => !isMessage(record));
  for (const change of changes) reportTampering(change, requestId);
  const items = [...gameItems(changes), ...event.Records.filter(isMessage).map(messageItem)];
  // All at once, so that a slow delivery delays no other job.
  const done = await Promise.all(items.map((item) => attempt(item, requestId)));
  return { batchItemFailures: items.filter((_, index) => !done[index]).map(({ id }) => ({ itemIdentifier: id })) };
}

const isMessage = (record: DynamoDBRecord | SQSRecord): record is SQSRecord => record.eventSource === "aws:sqs";

const messageItem = ({ messageId, body }: SQSRecord): Item => ({ id: messageId, read: () => JSON.parse(body) });

/** One item per game, under its first record: Lambda resumes the stream from the earliest failure. */
function gameItems(changes: DynamoDBRecord[]): Item[] {
  const items = new Map<string | undefined, Item>();
  for (const { dynamodb } of changes) {
    const gameId = dynamodb?.Keys?.game?.S;
    if (items.has(gameId)) continue;
    items.set(gameId, { id: dynamodb?.SequenceNumber ?? "", read: () => ({ job: { type: "game", gameId } }) });
  }
  return [...items.values()];
}

function reportTampering({ eventName, dynamodb }: DynamoDBRecord, requestId: string): void {
  if (eventName !== "MODIFY" && eventName !== "REMOVE") return;
  const fields = { requestId, gameId: dynamodb?.Keys?.game?.S, version: dynamodb?.Keys?.version?.N };
  services.logger.error(LOG_ITEM_CHANGED, fields, eventName);
}

async function attempt({ id, read }: Item, requestId: string): Promise<boolean> {
  let wakeUp: WakeUp | undefined;
  try {
    wakeUp = WakeUp.parse(read());
    await work(services, wakeUp);
    return true;
  } catch (error) {
    services.logger.error("job failed", { requestId, item: id, ...wakeUp?.job }, error);
    return false;
  }
}
