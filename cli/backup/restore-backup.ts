import { allOf } from "../../functions/platform/all-of.ts";
import { noteDowntime } from "../../functions/platform/jobs/uptime.ts";
import type { Services } from "../../functions/platform/services.ts";
import type { Progress } from "../io/progress.ts";
import { rebuild } from "../rebuild.ts";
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
  const { games } = await rebuild(services, progress);
  await noteDowntime(services);
  await services.state.delete(RESTORE_MARK);
  return games;
}

/** A log item that is there already comes from an earlier run, and stays. No write outlives a failure. */
const putAll = ({ store }: Services, entries: Entry[]): Promise<void> =>
  allOf(entries.map((entry) => store.put(entry.table, itemOf(entry), entry.table === "log" ? null : undefined)));
