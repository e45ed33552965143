// Whether a request gets dearer as its game grows, or the store.
import { mean, median, report } from "../figures.ts";
import { scriptOf } from "../peer/script.ts";
import type { Cloud } from "./cloud.ts";
import { total, type Usage } from "./prices.ts";
import { openTable, type Played } from "./table.ts";

const LONG_GAMES = 3;
const MOVES = 20;
const FEW_GAMES = 5;

/** A game's first moves take turns with its twin's last, so that both meet the same JIT and the same noise. */
async function bothEnds(cloud: Cloud, name: string, isCold: boolean) {
  const script = scriptOf(name, 10, true);
  const [young, old] = [await openTable(cloud, script), await openTable(cloud, script)];
  await old.skipTo(MOVES);
  const ends = { first: [] as Played[], last: [] as Played[] };
  while (ends.last.length < MOVES) {
    ends.first.push(await young.move(isCold));
    ends.last.push(await old.move(isCold));
  }
  return ends;
}

const MEASURES: Record<string, (moves: Played[]) => number> = {
  "the request, median ms": (moves) => median(moves.map(({ api }) => api.ms)),
  "with the worker, median ms": (moves) => median(moves.map(({ ms }) => ms)),
  "with the worker, mean read units": (moves) => mean(moves.map(({ usage }) => usage.readUnits)),
};

export async function reportLongGames(cloud: Cloud): Promise<void> {
  const rows = [];
  for (const isCold of [false, true]) {
    const games = [];
    while (games.length < LONG_GAMES) games.push(await bothEnds(cloud, `long ${games.length}`, isCold));
    for (const [name, measure] of Object.entries(MEASURES)) {
      const first = measure(games.flatMap((game) => game.first));
      const last = measure(games.flatMap((game) => game.last));
      rows.push([`${isCold ? "Cold caches" : "Warm"}: ${name}`, first, last, last / first]);
    }
  }
  report(`A move in ${LONG_GAMES} games to 10 points`, ["", `First ${MOVES}`, `Last ${MOVES}`, "Ratio"], rows);
}

async function probe(cloud: Cloud): Promise<Record<string, Usage>> {
  const table = await openTable(cloud, scriptOf("probe", 10, true), true);
  const moves: Played[] = [];
  while (moves.length < MOVES) moves.push(await table.move(true));
  const { news, again } = await table.watch(true);
  return {
    "Creating and joining, with the worker": table.setup,
    [`${MOVES} moves`]: total(moves.map(({ api }) => api.usage)),
    "Their wake-ups": total(moves.map(({ worker }) => worker.usage)),
    "A poll with news": news.usage,
    "An unchanged poll": (await again(true)).usage,
    "The inbox": (await table.inbox(true)).usage,
    "The lobby": (await cloud.request("GET", "/v1/games", { isCold: true })).usage,
    "A sweep": (await cloud.sweep()).usage,
  };
}

/** Needs an empty store. */
export async function reportManyGames(cloud: Cloud): Promise<void> {
  let stored = 0;
  async function probeAmong(games: number) {
    // The probe's own game is the last.
    while (++stored < games) await openTable(cloud, scriptOf(`other ${stored}`, 1, true));
    return probe(cloud);
  }
  const [few, many] = [await probeAmong(FEW_GAMES), await probeAmong(10 * FEW_GAMES)];
  const units = (usage?: Usage) => `${usage?.readUnits} / ${usage?.writeUnits}`;
  report(
    "Read / write units with cold caches, by the games stored",
    ["", `${FEW_GAMES} games`, `${10 * FEW_GAMES} games`],
    Object.keys(few).map((name) => [name, units(few[name]), units(many[name])]),
  );
}
