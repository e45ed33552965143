import { useState } from "preact/hooks";
import type { Client } from "../../client/index.ts";
import { useLoad } from "../shell/tasks.ts";

/** Every item of one of the account's lists. */
export function useList<Item>(list: (client: Client, signal: AbortSignal) => AsyncIterable<Item>) {
  const [loads, setLoads] = useState(0);
  const { value: items = [], error } = useLoad(
    async (client, signal) => {
      const all: Item[] = [];
      for await (const item of list(client, signal)) all.push(item);
      return all;
    },
    [loads],
  );
  return { items, error, reload: () => setLoads((count) => count + 1) };
}
