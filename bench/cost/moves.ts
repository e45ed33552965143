// A move, all in: the request, its append, the worker's wake-up with the lists, and the logs.
import { mean, report } from "../figures.ts";
import { scriptOf } from "../peer/script.ts";
import type { Cloud } from "./cloud.ts";
import type { Deployment } from "./deployment.ts";
import { average, dollars, PRICES, type Usage } from "./prices.ts";
import { openTable, type Played } from "./table.ts";

const GAMES = 3;

const MILLION = 1e6;

/** Returns what a game played over days uses. */
export async function reportMoves(cloud: Cloud, { api, worker }: Deployment) {
  const [warm, cold, setups]: [Played[], Played[], Usage[]] = [[], [], []];
  const storedBefore = cloud.storedBytes();
  for (let game = 0; game < GAMES; game++) {
    const script = scriptOf(`cost ${game}`, 3, true);
    warm.push(...(await (await openTable(cloud, script)).finish()));
    const table = await openTable(cloud, script, true);
    cold.push(...(await table.finish(true)));
    setups.push(table.setup);
  }

  const usual = (moves: Played[]) => average(moves.map(({ usage }) => usage));
  const row = (name: string, cells: (moves: Played[]) => (string | number)[]) => [name, ...cells(warm), ...cells(cold)];
  const priced = (name: string, kind: keyof Usage, amount = (moves: Played[]) => usual(moves)[kind]) =>
    row(name, (moves) => [amount(moves), usual(moves)[kind] * PRICES[kind] * MILLION]);
  const billedMs = (name: "api" | "worker") => (moves: Played[]) => mean(moves.map((move) => Math.ceil(move[name].ms)));
  report(
    `A move, all in: the mean of ${warm.length}, in ${GAMES} games of four players to 3 points`,
    ["", "Warm", "$ a million", "Cold caches", "$ a million"],
    [
      priced("Write units", "writeUnits"),
      priced("Read units", "readUnits"),
      priced("Gateway calls", "gatewayCalls"),
      priced("Invocations", "invocations"),
      priced(`API, billed ms at ${api.megabytes} MB`, "apiGbSeconds", billedMs("api")),
      priced(`Worker, billed ms at ${worker.megabytes} MB`, "workerGbSeconds", billedMs("worker")),
      priced("Log bytes, with Lambda's and the gateway's lines", "logBytes"),
      priced("Queue requests", "queueRequests"),
      row("Total", (moves) => ["", dollars(usual(moves)) * MILLION]),
      row("Write units of the dearest move", (moves) => [Math.max(...moves.map(({ usage }) => usage.writeUnits)), ""]),
    ],
  );
  console.log("\nDurations are this machine's, with a store on loopback. Lambda's CPU share and network will differ.");
  return {
    setup: average(setups),
    move: usual(cold),
    moves: cold.length / GAMES,
    storedBytes: (cloud.storedBytes() - storedBefore) / (2 * GAMES),
  };
}

export type GameUsage = Awaited<ReturnType<typeof reportMoves>>;
