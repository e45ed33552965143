// SQLite promises more than DynamoDB does. This wrapper takes that away, so that no code comes to rely on it.
import { setImmediate as nextTurn } from "node:timers/promises";
import { TABLES } from "../../functions/platform/store/tables.ts";
import { wholeNumbersFor } from "./chance.js";

const LIMITS = { item: 400 * 1024, pk: 2048, sk: 1024 };

const keyOf = (table, item) => ({ pk: item[TABLES[table].partitionKey.name], sk: item[TABLES[table].sortKey.name] });
const nameOf = (table, { pk, sk }) => JSON.stringify([table, pk, sk]);
const sizeOf = (value) => (typeof value === "object" ? value.length : Buffer.byteLength(String(value)));

function checkKeys(table, keys) {
  for (const key of keys) {
    for (const part of ["pk", "sk"]) {
      if (key[part] === "" || sizeOf(key[part]) > LIMITS[part]) throw new RangeError(`DynamoDB refuses this ${part}`);
    }
  }
  if (new Set(keys.map((key) => nameOf(table, key))).size < keys.length) {
    throw new RangeError("DynamoDB refuses a batch that names a key twice");
  }
}

function checkItem(item) {
  const size = Object.entries(item).reduce((total, [name, value]) => total + name.length + sizeOf(value), 0);
  if (size > LIMITS.item) throw new RangeError("DynamoDB refuses an item over 400 KB");
}

export function weakened(store) {
  const random = wholeNumbersFor("store");
  const shuffled = (list) =>
    list
      .map((entry) => [random(2 ** 30), entry])
      .sort(([one], [other]) => one - other)
      .map(([, entry]) => entry);

  /** Other calls may overtake this one. */
  async function travel() {
    for (let turns = 1 + random(3); turns > 0; turns--) await nextTurn();
  }

  /** What stood in the rows that have just been written. */
  const behind = new Map();

  /** Stale reads lag only for a moment: code that reads its own write notices, but a later request does not. */
  async function lagging(table, keys, write) {
    const names = keys.map((key) => nameOf(table, key));
    for (const [index, name] of names.entries()) behind.set(name, await store.get(table, keys[index]));
    return write().finally(() => void nextTurn().then(() => names.map((name) => behind.delete(name))));
  }

  return {
    async get(table, key) {
      checkKeys(table, [key]);
      await travel();
      return store.get(table, key);
    },

    async getMany(table, keys, { mayBeStale = false } = {}) {
      checkKeys(table, keys);
      const stale = new Map(mayBeStale ? behind : []);
      const found = [];
      for (const key of shuffled(keys)) {
        await nextTurn();
        found.push(stale.has(nameOf(table, key)) ? stale.get(nameOf(table, key)) : await store.get(table, key));
      }
      return found.filter(Boolean);
    },

    async put(table, item, expected) {
      checkKeys(table, [keyOf(table, item)]);
      checkItem(item);
      await travel();
      // Now and then the answer is lost, and the SDK sends the put again.
      const attempts = Array.from({ length: random(8) === 0 ? 2 : 1 });
      const write = () => Promise.all(attempts.map(() => store.put(table, item, expected)));
      return (await lagging(table, [keyOf(table, item)], write)).at(-1);
    },

    async delete(table, key) {
      checkKeys(table, [key]);
      await travel();
      await lagging(table, [key], () => store.delete(table, key));
    },

    /** In two halves, between which a reader can look. */
    async writeMany(table, puts, deletes) {
      const keys = [...puts.map((item) => keyOf(table, item)), ...deletes];
      checkKeys(table, keys);
      for (const item of puts) checkItem(item);
      const first = new Set([...puts, ...deletes].filter(() => random(2) === 0));
      await lagging(table, keys, async () => {
        for (const isInHalf of [(entry) => first.has(entry), (entry) => !first.has(entry)]) {
          await travel();
          await store.writeMany(table, puts.filter(isInHalf), deletes.filter(isInHalf));
        }
      });
    },

    async *range(table, pk, range) {
      checkKeys(table, [{ pk, sk: range.high }]);
      await travel();
      yield* store.range(table, pk, random(2) === 0 ? { ...range, pageSize: 1 } : range);
    },

    async add(key, amount, ttl) {
      await travel();
      return store.add(key, amount, ttl);
    },

    async *scan(table, options) {
      const items = [];
      for await (const item of store.scan(table, options)) items.push(item);
      yield* shuffled(items);
    },

    close: () => store.close(),
  };
}
