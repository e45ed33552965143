import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { openStore } from "../../cli/open-store.ts";
import type { Item } from "../../functions/platform/store/port.ts";
import { median } from "../figures.ts";
import { scratchFolder } from "../server.ts";
import { AT_ONCE } from "./race.ts";

const PUTS_EACH = 40;

/** Conditional puts a second of real log items into the bare store: no server that writes first can answer faster. */
export async function putRate(items: Item[]): Promise<number> {
  const HELP_DATA_DIR = scratchFolder();
  const { store } = await openStore({ HELP_DATA_DIR, HELP_PUBLIC_URL: "http://localhost" });
  async function fill(lane: number) {
    const game = randomUUID().slice(0, String(items[0]?.game).length);
    for (let version = 0; version < PUTS_EACH; version++) {
      await store.put("log", { ...items[(lane * PUTS_EACH + version) % items.length], game, version }, null);
    }
  }
  const rates: number[] = [];
  while (rates.length < 4) {
    const began = performance.now();
    await Promise.all(Array.from({ length: AT_ONCE }, (_, lane) => fill(lane)));
    rates.push((AT_ONCE * PUTS_EACH * 1000) / (performance.now() - began));
  }
  await store.close();
  rmSync(HELP_DATA_DIR, { recursive: true });
  // The first round warms up.
  return median(rates.slice(1));
}
