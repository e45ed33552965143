import { randomUUID } from "node:crypto";
import { type Caller, seatedGame } from "../players.ts";
import { race, raceScripts, until } from "./race.ts";
import { checkEnd, type Script } from "./script.ts";

/** One run against our server at `url`. The first on a fresh server is its warm-up. */
export async function ourRun(url: string, scripts = raceScripts()) {
  const tables = await Promise.all(scripts.map((script) => openTable(url, script)));
  for (const { listed } of tables) await listed("playing");

  const movesPerSecond = await race(tables);
  const ended = performance.now();
  // The longest games end last, so asking after the others adds little to the lag.
  for (const { listed } of tables.toSorted((a, b) => a.script.steps.length - b.script.steps.length)) {
    await listed("finished");
  }
  const listsLagMs = performance.now() - ended;

  for (const { script, look } of tables) checkEnd(script, await look());
  return { movesPerSecond, listsLagMs };
}

async function openTable(url: string, script: Script) {
  const { path, players } = await seatedGame(url, script.options);
  const at = (seat: number) => players[seat] as Caller;
  return {
    script,
    send: ({ seat, version, move }: Script["steps"][number]) =>
      at(seat)("POST", `${path}/moves`, { version, move }, { "idempotency-key": randomUUID() }),
    look: async () => (await at(0)("GET", path)).body,
    listed: (status: string) =>
      until("the lists", async () => {
        const { body } = await at(0)<{ items: unknown[] }>("GET", `/v1/me/games?status=${status}`);
        return body.items.length > 0;
      }),
  };
}
