// Our local server beside boardgame.io with its on-disk store: the same rules, games and moves.

import { attributesOf } from "../../functions/platform/store/dynamo.ts";
import { itemSize } from "../cost/item-size.ts";
import { figure, mean, median, report, sum } from "../figures.ts";
import { withServer } from "../server.ts";
import { installPeer, PEER_VERSION } from "./install.ts";
import { ourRun } from "./our-run.ts";
import { withProcess } from "./process.ts";
import { putRate } from "./put-rate.ts";
import { AT_ONCE, POINTS_TO_WIN, raceScripts } from "./race.ts";
import type { Script } from "./script.ts";
import { folderBytes, storedItems } from "./stored-bytes.ts";
import { theirRun } from "./their-run.ts";

export { ourRun };

const RUNS = Number(process.env.BENCH_RUNS ?? 5);

const alternate = (scripts: Script[]) =>
  withServer((server) =>
    withProcess("their-server", async (url, dataDir) => {
      const runs = [];
      while (runs.length <= RUNS) {
        runs.push({ ...(await ourRun(server.url, scripts)), theirs: await theirRun(url, scripts) });
      }
      await server.stop();
      const files = { ours: folderBytes(server.dataDir), theirs: folderBytes(dataDir) };
      // Each side's first run warms it up.
      return { runs: runs.slice(1), files, items: await storedItems(server.dataDir) };
    }),
  );

export async function peer(): Promise<void> {
  installPeer();
  const scripts = raceScripts();
  const { runs, files, items } = await alternate(scripts);
  const ours = runs.map((run) => run.movesPerSecond);
  const theirs = runs.map((run) => run.theirs);
  const spread = (values: number[]) => `${figure(Math.min(...values))} to ${figure(Math.max(...values))}`;
  const perGame = (bytes: number) => bytes / (AT_ONCE * (RUNS + 1));
  const [log, state] = [items.log.map(attributesOf).map(itemSize), items.state.map(attributesOf).map(itemSize)];
  const moves = figure(mean(scripts.map(({ steps }) => steps.length)));

  report(
    `Beside boardgame.io ${PEER_VERSION}: ${AT_ONCE} games at once, to ${POINTS_TO_WIN} points (${moves} moves each)`,
    ["", "HELP!", "boardgame.io"],
    [
      [`Moves a second, median of ${RUNS} alternating runs`, median(ours), median(theirs)],
      ["Slowest and fastest run", spread(ours), spread(theirs)],
      ["Ratio of the medians", median(ours) / median(theirs), 1],
      ["From the last move until all lists were seen current, ms", median(runs.map((run) => run.listsLagMs)), ""],
      ["Logical bytes a game, with its four accounts", perGame(sum(log) + sum(state)), perGame(files.theirs.length)],
      ["Of these, the log", perGame(sum(log)), ""],
      ["Bytes a game on disk, in allocated blocks", perGame(files.ours.onDisk), perGame(files.theirs.onDisk)],
      [`The limit: bare puts a second (${figure(mean(log))} bytes each)`, await putRate(items.log), ""],
    ],
  );
}
