import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import type { Services } from "../../functions/services.ts";
import { conditionHeld } from "../../functions/store/dynamo.ts";
import { rebuild } from "../../functions/worker/rebuild.ts";
import type { Progress } from "../io/progress.ts";
import { claimStore } from "./claim-store.ts";
import { type Entry, itemOf } from "./format.ts";
import type { CheckedBackup } from "./read-backup.ts";
import { RESTORE_MARK } from "./restore-mark.ts";

const WRITES_AT_ONCE = 25;

/** Returns the number of games. */
export async function restoreBackup(services: Services, backup: CheckedBackup, progress: Progress): Promise<number> {
  await claimStore(services, backup);
  const { counts } = backup.footer;
  const batch: Entry[] = [];
  let done = 0;
  for await (const entry of backup.entries()) {
    if (batch.push(entry) === WRITES_AT_ONCE) await putAll(services, batch.splice(0));
    progress("Restoring items", ++done, counts.state + counts.log);
  }
  await putAll(services, batch);
  const games = await rebuild(services, (rebuilt, total) => progress("Rebuilding games", rebuilt, total));
  await services.state.delete(RESTORE_MARK);
  return games;
}

/** A log item that is there already comes from an earlier run, and stays. No write outlives a failure. */
async function putAll({ dynamo, settings: { tables } }: Services, entries: Entry[]): Promise<void> {
  const writes = entries.map((entry) => {
    const ConditionExpression = entry.table === "log" ? "attribute_not_exists(game)" : undefined;
    const put = new PutItemCommand({ TableName: tables[entry.table], Item: itemOf(entry), ConditionExpression });
    return conditionHeld(dynamo.send(put));
  });
  for (const write of await Promise.allSettled(writes)) if (write.status === "rejected") throw write.reason;
}
