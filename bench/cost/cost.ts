// What the service costs on AWS: the functions' own calls, item sizes, durations and logs, at list prices.
import type { Cloud } from "./cloud.ts";
import type { Deployment } from "./deployment.ts";
import { reportLongGames, reportManyGames } from "./flatness.ts";
import { reportLive } from "./live.ts";
import { reportMonths } from "./months.ts";
import { reportMoves } from "./moves.ts";
import { reportRequests } from "./requests.ts";
import { withCloud } from "./with-cloud.ts";

async function measure(cloud: Cloud, deployment: Deployment): Promise<void> {
  // The first call of an instance is far slower than the rest.
  await cloud.sweep();
  const idleSweep = (await cloud.sweep()).usage;
  // In this order, what is counted warms up the code for what is timed. The last restarts the API.
  await reportManyGames(cloud);
  await reportLongGames(cloud);
  const game = await reportMoves(cloud, deployment);
  const live = await reportLive(cloud);
  reportMonths(deployment, idleSweep, await reportRequests(cloud), game, live);
}

export const cost = () => withCloud(measure);
