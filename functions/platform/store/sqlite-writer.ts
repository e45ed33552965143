// The one connection that writes. It commits in groups: the writes that arrive while the disk is busy with one commit
// all go into the next. The driver waits for the disk on a thread of its own, so requests are served meanwhile.
import { setImmediate as nextTurn } from "node:timers/promises";
import type { Statement } from "libsql";
import Connection from "libsql/promise";
import { StoreUnavailable } from "./port.ts";
import { diskFault } from "./sqlite-faults.ts";
import { APPLICATION_ID, PAGE_BYTES } from "./sqlite-file.ts";

/** About this many pages gather in the journal before they are moved into the file. */
const CHANGES_PER_CHECKPOINT = 1000;

/** The journal holds rows that have been deleted since. So it is emptied this long after a write. */
const ERASE_AFTER_MS = 20_000;

const SETTINGS = `
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA secure_delete = ON;
  PRAGMA wal_autocheckpoint = 0;
  PRAGMA journal_size_limit = ${2 * CHANGES_PER_CHECKPOINT * PAGE_BYTES};`;

/** Leaves the file saying that a journal follows, and the journal saying that nothing more does. */
async function checkpoint(connection: Connection): Promise<void> {
  try {
    await connection.exec(`PRAGMA application_id = ${APPLICATION_ID.journalFollows}; PRAGMA wal_checkpoint(PASSIVE)`);
  } finally {
    await connection.exec(`PRAGMA application_id = ${APPLICATION_ID.whole}`);
  }
}

/**
 * A plain checkpoint only starts the journal over, and leaves its old pages in place. While a backup reads, this does
 * nothing. The marks come afterwards: if a full disk refuses the first, the file is whole, and says so.
 */
async function emptyJournal(connection: Connection): Promise<void> {
  await connection.exec("PRAGMA wal_checkpoint(TRUNCATE)");
  await checkpoint(connection);
}

type Prepare = (sql: string) => Promise<Statement>;

interface Write<Statements> {
  apply(statements: Statements): unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

export async function openWriter<Statements>(file: string, prepareAll: (prepare: Prepare) => Promise<Statements>) {
  const connection = new Connection(file, { timeout: 200 }) as Connection & { inTransaction: boolean };
  await connection.exec(SETTINGS);
  await checkpoint(connection);
  const begin: Statement = await connection.prepare("BEGIN IMMEDIATE");
  let statements: Statements | undefined;
  let waiting: Write<Statements>[] = [];
  let draining: Promise<void> | undefined;
  let changes = 0;
  let isClosed = false;
  let eraser: NodeJS.Timeout | undefined;
  let isErasingDue = false;

  async function commit(group: Write<Statements>[]): Promise<void> {
    try {
      const prepared = statements ?? (await prepareAll((sql) => connection.prepare(sql)));
      statements = prepared;
      begin.run([]);
      const results = group.map(({ apply }) => apply(prepared));
      await connection.exec("COMMIT");
      for (const [index, { resolve }] of group.entries()) resolve(results[index]);
    } catch (error) {
      // The driver leaves a statement that has failed unusable.
      statements = undefined;
      if (connection.inTransaction) await connection.exec("ROLLBACK").catch(() => {});
      // One bad write must not fail the others of its group.
      if (group.length > 1) for (const write of group) await commit([write]);
      else group[0]?.reject(diskFault(error, file));
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0 || isErasingDue) {
      // The requests that have arrived in this turn of the event loop get to join the group.
      await nextTurn();
      const group = waiting;
      waiting = [];
      if (group.length > 0) await commit(group);
      if (changes < CHANGES_PER_CHECKPOINT && !isErasingDue) continue;
      const moveJournal = isErasingDue ? emptyJournal : checkpoint;
      changes = 0;
      isErasingDue = false;
      // When this fails, the writes stay safe in the journal. If the fault lasts, the next commit reports it.
      await moveJournal(connection).catch(() => {});
    }
    draining = undefined;
  }

  function erase(): void {
    eraser = undefined;
    isErasingDue = true;
    draining ??= drain();
  }

  return {
    /** Runs `apply`, which changes about `size` rows, in the next group. Resolves once that group is on disk. */
    write<Result>(apply: (statements: Statements) => Result, size = 1): Promise<Result> {
      if (isClosed) return Promise.reject(new StoreUnavailable("The store is closed"));
      return new Promise((resolve, reject) => {
        changes += size;
        waiting.push({ apply, resolve, reject });
        draining ??= drain();
        eraser ??= setTimeout(erase, ERASE_AFTER_MS).unref();
      });
    },

    isClosed: () => isClosed,

    /** Empties the journal into the file, unless a backup is still reading or the disk is full. */
    async close(): Promise<void> {
      if (isClosed) return;
      isClosed = true;
      clearTimeout(eraser);
      await draining;
      await connection.exec("PRAGMA wal_checkpoint(TRUNCATE)").catch(() => {});
      connection.close();
    },
  };
}
