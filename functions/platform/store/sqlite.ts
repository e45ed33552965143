// The store in one SQLite file, for one process on one machine.
import type { Statement } from "libsql";
import { type Item, type Store, StoreRefused } from "./port.ts";
import { attributesText } from "./sqlite-attributes.ts";
import { diskFault } from "./sqlite-faults.ts";
import { FILE_FORMAT, formatOf, openForReading, requireSoundPages } from "./sqlite-file.ts";
import { type Columns, itemOf, QUERIES, readsOn } from "./sqlite-reader.ts";
import { prepareWiping, wiperOn } from "./sqlite-wipe.ts";
import { openWriter } from "./sqlite-writer.ts";
import { TABLES, type TableId } from "./tables.ts";

const EXPIRED_AT_ONCE = 500;

async function prepareWrites(prepare: (sql: string) => Promise<Statement>) {
  async function writesOn(table: TableId) {
    const upsert = `INSERT INTO ${table} VALUES (?1, ?2, ?3, ?4, ?5)
      ON CONFLICT DO UPDATE SET stamp = ?3, ttl = ?4, attributes = ?5`;
    return {
      put: await prepare(upsert),
      putIfAbsent: await prepare(`${upsert} WHERE stamp = ?3`),
      putIfStamped: await prepare(`UPDATE ${table} SET stamp = ?3, ttl = ?4, attributes = ?5
        WHERE pk = ?1 AND sk = ?2 AND stamp IN (?3, ?6)`),
      delete: await prepare(`DELETE FROM ${table} WHERE pk = ? AND sk = ?`),
    };
  }
  return {
    log: await writesOn("log"),
    state: await writesOn("state"),
    getState: (await prepare(QUERIES.state.get)).raw(),
    deleteExpired: await prepare(`DELETE FROM state
      WHERE (pk, sk) IN (SELECT pk, sk FROM state WHERE ttl < ? LIMIT ${EXPIRED_AT_ONCE})`),
    ...(await prepareWiping(prepare)),
  };
}

/** Opens a file that `createSqliteFile` has made. The caller sees to it that no other process writes to it. */
export async function openSqliteStore(file: string): Promise<Required<Store>> {
  const { database, writer } = await connect(file).catch((error: unknown) => {
    throw diskFault(error, file);
  });

  function valuesOf(table: TableId, item: Item) {
    const [pk, sk] = [TABLES[table].partitionKey.name, TABLES[table].sortKey.name];
    return [item[pk], item[sk], item.stamp ?? null, item.ttl ?? null, attributesText(item, [pk, sk, "stamp", "ttl"])];
  }

  return {
    ...readsOn(database, file),

    async put(table, item, expected) {
      const values = valuesOf(table, item);
      const { changes } = await writer.write(({ [table]: writes }) => {
        if (expected === undefined) return writes.put.run(values);
        return expected === null ? writes.putIfAbsent.run(values) : writes.putIfStamped.run([...values, expected]);
      });
      return changes > 0;
    },

    async delete(table, { pk, sk }) {
      await writer.write((statements) => statements[table].delete.run([pk, sk]));
    },

    async writeMany(table, puts, deletes) {
      const rows = puts.map((item) => valuesOf(table, item));
      await writer.write(({ [table]: writes }) => {
        for (const values of rows) writes.put.run(values);
        for (const { pk, sk } of deletes) writes.delete.run([pk, sk]);
      }, puts.length + deletes.length);
    },

    add: ({ pk, sk }, amount, ttl) =>
      writer.write(({ getState, state }) => {
        const row = getState.get([pk, sk]) as Columns | undefined;
        const item = row ? itemOf("state", pk, row) : { pk, sk };
        const requests = Number(item.requests ?? 0) + amount;
        state.put.run(valuesOf("state", { ...item, requests, ttl }));
        return requests;
      }),

    async deleteExpired(now) {
      for (let deleted = EXPIRED_AT_ONCE; deleted === EXPIRED_AT_ONCE; ) {
        deleted = await writer.write(({ deleteExpired }) => deleteExpired.run([now]).changes);
      }
    },

    wipeDeleted: wiperOn(writer),

    async close() {
      await writer.close();
      database.close();
    },
  };
}

async function connect(file: string) {
  const database = openForReading(file);
  if (formatOf(database, file) !== FILE_FORMAT) throw new Error(`${file} has not been upgraded`);
  requireSoundPages(database, file);
  return { database, writer: await openWriter(file, prepareWrites) };
}

const refuseWrite = () => Promise.reject(new StoreRefused("A snapshot cannot be written to"));

/**
 * The store as it is at this instant, however long it is read, and whatever another process writes meanwhile. A file of
 * an earlier format is read through the views that `viewsByFormat` has for it.
 */
export function openSqliteSnapshot(file: string, viewsByFormat: Record<number, string>): Store {
  try {
    const database = openForReading(file);
    // A transaction takes its instant at its first read.
    database.exec("BEGIN; SELECT count(*) FROM sqlite_schema");
    const views = viewsByFormat[formatOf(database, file)];
    requireSoundPages(database, file);
    if (views) database.exec(views);
    return {
      ...readsOn(database, file),
      ...{ put: refuseWrite, delete: refuseWrite, writeMany: refuseWrite, add: refuseWrite },
      async close() {
        database.exec("ROLLBACK");
        database.close();
      },
    };
  } catch (error) {
    throw diskFault(error, file);
  }
}
