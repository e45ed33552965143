import { randomUUID } from "node:crypto";
import { openDynamoStore } from "../../functions/platform/store/dynamo.ts";
import type { Item } from "../../functions/platform/store/port.ts";
import { TABLES } from "../../functions/platform/store/tables.ts";
import { median } from "../figures.ts";
import { withProcess } from "./process.ts";
import { AT_ONCE } from "./race.ts";

const PUTS_EACH = 40;

/** Conditional puts a second of real log items into the bare store: no server that writes first can answer faster. */
export const putRate = (items: Item[]) =>
  withProcess("bare-store", async (endpoint) => {
    const store = openDynamoStore(endpoint, { log: TABLES.log.defaultName, state: TABLES.state.defaultName });
    async function fill(lane: number) {
      const game = randomUUID().slice(0, String(items[0]?.game).length);
      for (let put = 0; put < PUTS_EACH; put++) {
        await store.put("log", { ...items[(lane * PUTS_EACH + put) % items.length], game, version: put }, null);
      }
    }
    const rates: number[] = [];
    while (rates.length < 4) {
      const began = performance.now();
      await Promise.all(Array.from({ length: AT_ONCE }, (_, lane) => fill(lane)));
      rates.push((AT_ONCE * PUTS_EACH * 1000) / (performance.now() - began));
    }
    await store.close();
    // The first round warms up.
    return median(rates.slice(1));
  });
