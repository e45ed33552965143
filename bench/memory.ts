// The local server's resident memory while 1,000 requests wait.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { report } from "./figures.ts";
import { seatedGame } from "./players.ts";
import { withServer } from "./server.ts";

const GAMES = 250;

export const megabytesOf = (pid: number) => Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) / 1024;

export async function memory(): Promise<void> {
  await withServer(async ({ url, pid }) => {
    const idle = megabytesOf(pid);
    const tables = [];
    while (tables.length < GAMES) tables.push(await seatedGame(url, { seats: 4, rules: { pointsToWin: 10 } }));

    let waiting = 0;
    const polls = tables.flatMap(({ path, game, players }) =>
      players.map(async (player) => {
        waiting += 1;
        await player("GET", `${path}?after=${game.version}&wait=8`);
        waiting -= 1;
      }),
    );
    let peak = 0;
    for (let sample = 0; sample < 24; sample++) {
      await sleep(250);
      peak = Math.max(peak, megabytesOf(pid));
    }
    const stillWaiting = waiting;
    await Promise.all(polls);
    report(
      "The local server's memory",
      ["At the start, MB", "Requests waiting", "Peak while they wait, MB"],
      [[idle, stillWaiting, peak]],
    );
  });
}
