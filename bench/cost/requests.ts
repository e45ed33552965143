// The store calls of single requests.
import { figure, mean, report, sum } from "../figures.ts";
import { scriptOf } from "../peer/script.ts";
import type { Cloud } from "./cloud.ts";
import { average } from "./prices.ts";
import type { StoreCall } from "./proxy.ts";
import { openTable } from "./table.ts";

/** So long that calls sent together all arrive before the first is answered. */
const SLOW_STORE_MS = 100;

/** Enough to meet every distance from a checkpoint. */
const MOVES = 10;

const inSequence = (calls: StoreCall[]) => Math.max(...calls.map(({ turn }) => turn));

const besideToken = (calls: StoreCall[]) => sum(calls.filter(({ isToken }) => !isToken).map(({ read }) => read));

async function sequences(cloud: Cloud) {
  const table = await openTable(cloud, scriptOf("requests", 10, true));
  async function longest(moves: number, isCold: boolean) {
    cloud.pace.delayMs = SLOW_STORE_MS;
    const counts: number[] = [];
    while (counts.length < moves) counts.push(inSequence((await table.move(isCold)).api.calls));
    cloud.pace.delayMs = 0;
    return Math.max(...counts);
  }
  const counts = [await longest(MOVES, false), await longest(MOVES, true)];
  await cloud.restartApi();
  return [...counts, await longest(1, false)];
}

/** Polls after every move of a game but the last. */
async function polls(cloud: Cloud) {
  const script = scriptOf("polls", 2, true);
  const table = await openTable(cloud, script);
  const samples = [];
  for (;;) {
    await table.move();
    const { news, again } = await table.watch(true);
    const [warm, cold, inbox] = [await again(false), await again(true), await table.inbox(true)];
    if (samples.push({ news, warm, cold, inbox }) < script.steps.length - 1) continue;
    await cloud.restartApi();
    const fresh = await again(false);
    if (fresh.usage.readUnits !== cold.usage.readUnits) throw new Error("A cache was not emptied");
    return { samples, fresh };
  }
}

/** Returns what the reading requests use with cold caches. */
export async function reportRequests(cloud: Cloud) {
  const { samples, fresh } = await polls(cloud);
  const units = (kind: "warm" | "cold") => {
    const values = samples.map((sample) => besideToken(sample[kind].calls));
    return `${Math.max(...values)} (mean ${figure(mean(values))})`;
  };
  report(
    "Store calls of a request, at most",
    ["", "Warm", "Cold caches", "New instance, once"],
    [
      ["A move: calls in sequence", ...(await sequences(cloud))],
      ["An unchanged poll: read units beside the token's", units("warm"), units("cold"), besideToken(fresh.calls)],
    ],
  );
  const usual = (kind: "news" | "cold" | "inbox") => average(samples.map((sample) => sample[kind].usage));
  return { news: usual("news"), unchanged: usual("cold"), inbox: usual("inbox") };
}

export type Reads = Awaited<ReturnType<typeof reportRequests>>;
