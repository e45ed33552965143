// What every adapter of the storage port must do.
import { afterAll, beforeAll, expect, test } from "vitest";
import { randomId } from "../../functions/platform/ids.ts";

export async function collect(items) {
  const found = [];
  for await (const item of items) found.push(item);
  return found;
}

const sortKeys = (items) => items.map(({ sk, version }) => sk ?? version);
const numbered = (pk, count) => Array.from({ length: count }, (_, index) => ({ pk, sk: String(1000 + index) }));
const bySortKey = (a, b) => a.sk.localeCompare(b.sk);

/** `open` gives an empty store. Closing that store must free all that was made for it. */
export function testConformance(open) {
  let store;
  beforeAll(async () => {
    store = await open();
  });
  afterAll(() => store.close());

  test("an item comes back with every type of attribute, and a missing one is undefined", async () => {
    const game = randomId();
    const plain = { game, version: 7, text: "花 \u{1F0CF} \\ \0 '", empty: "", fraction: -1.5, yes: true, no: false };
    await store.put("log", { ...plain, bytes: Uint8Array.of(0, 255, 10) });
    const { bytes, ...rest } = await store.get("log", { pk: game, sk: 7 });
    expect([rest, [...bytes]]).toEqual([plain, [0, 255, 10]]);
    expect(await store.get("log", { pk: game, sk: 8 })).toBeUndefined();
    expect(await store.get("state", { pk: game, sk: "7" })).toBeUndefined();
  });

  test("a put replaces the whole item, and a delete may be repeated", async () => {
    const key = { pk: randomId(), sk: "a" };
    await store.put("state", { ...key, old: 1 });
    await store.put("state", { ...key, new: 2 });
    expect(await store.get("state", key)).toEqual({ ...key, new: 2 });
    await store.delete("state", key);
    await store.delete("state", key);
    expect(await store.get("state", key)).toBeUndefined();
  });

  test("a conditional put needs the expected stamp, or its own", async () => {
    const key = { pk: randomId(), sk: "a" };
    const put = (stamp, expected) => store.put("state", { ...key, stamp }, expected);
    expect(await put("first", "missing")).toBe(false);
    expect([await put("first", null), await put("first", null), await put("second", null)]).toEqual([
      true,
      true,
      false,
    ]);
    expect([await put("second", "first"), await put("second", "first")]).toEqual([true, true]);
    expect(await put("third", "first")).toBe(false);
    expect(await store.get("state", key)).toEqual({ ...key, stamp: "second" });
  });

  test("of writers who race for a log item or a row, exactly one wins", async () => {
    const id = randomId();
    await store.put("state", { pk: id, sk: "a", stamp: "read" });
    const rivals = [..."abcdefgh"];
    const appended = await Promise.all(rivals.map((actor) => store.put("log", { game: id, version: 1, actor }, null)));
    const replaced = await Promise.all(rivals.map((stamp) => store.put("state", { pk: id, sk: "a", stamp }, "read")));
    expect(rivals.filter((_, index) => appended[index])).toEqual([(await store.get("log", { pk: id, sk: 1 })).actor]);
    expect(rivals.filter((_, index) => replaced[index])).toEqual([
      (await store.get("state", { pk: id, sk: "a" })).stamp,
    ]);
  });

  test("a range holds both its ends, in either order and whatever the page size, and no other partition", async () => {
    const game = randomId();
    for (const version of [100, 2, 10, 1, 30]) await store.put("log", { game, version }, null);
    await store.put("log", { game: `${game}0`, version: 5 }, null);
    const versions = async (range) => sortKeys(await collect(store.range("log", game, range)));
    for (const pageSize of [undefined, 1, 3]) {
      expect(await versions({ low: 2, high: 100, pageSize })).toEqual([2, 10, 30, 100]);
      expect(await versions({ low: 1, high: 99, pageSize, descending: true })).toEqual([30, 10, 2, 1]);
    }
    expect([await versions({ low: 3, high: 9 }), await versions({ low: 30, high: 2 })]).toEqual([[], []]);
  });

  test("text sorts by its bytes, and a reader may write between two items, or stop early", async () => {
    const pk = randomId();
    const keys = ["10", "9", "B", "a", "a#1", "a_", "b"];
    await store.writeMany(
      "state",
      keys.toReversed().map((sk) => ({ pk, sk })),
      [],
    );
    const all = () => store.range("state", pk, { low: "", high: "~", pageSize: 2 });
    for await (const _first of all()) break;
    const seen = [];
    for await (const { sk } of all()) {
      seen.push(sk);
      await store.delete("state", { pk, sk });
    }
    expect([seen, await collect(all())]).toEqual([keys, []]);
  });

  test("batches may be empty, or larger than one call takes", async () => {
    const keys = numbered(randomId(), 130);
    await store.writeMany("state", [], []);
    await store.writeMany("state", keys.slice(0, 120), []);
    await store.writeMany("state", keys.slice(120), keys.slice(0, 30));
    expect((await store.getMany("state", keys)).sort(bySortKey)).toEqual(keys.slice(30));
    expect(await store.getMany("state", [])).toEqual([]);
  });

  test("additions that race all count", async () => {
    const key = { pk: randomId(), sk: "minute" };
    const ttl = 4_000_000_000;
    const sums = await Promise.all(Array.from({ length: 5 }, () => store.add(key, 2, ttl)));
    expect(sums.sort((a, b) => a - b)).toEqual([2, 4, 6, 8, 10]);
    expect(await store.get("state", key)).toEqual({ ...key, requests: 10, ttl });
  });

  test("a scan finds each item once, whole or with its key", async () => {
    const keys = numbered(randomId(), 40);
    const items = keys.map((key) => ({ ...key, data: "text" }));
    await store.writeMany("state", items, []);
    const own = async (options) =>
      (await collect(store.scan("state", options))).filter(({ pk }) => pk === keys[0].pk).sort(bySortKey);
    expect(await own()).toEqual(items);
    expect(await own({ keysOnly: true })).toEqual(keys);
  });
}
