// `npm run bench` runs every benchmark; `npm run bench -- latency` runs one. All load stays on loopback.

import { cpus } from "node:os";
import { arena } from "./arena.ts";
import { coldStart } from "./cold-start.ts";
import { cost } from "./cost/cost.ts";
import { dearestDay } from "./cost/dearest-day.ts";
import { seasons } from "./cost/seasons.ts";
import { backlog, unfinishedUploads, watchedClub } from "./crowds.ts";
import { days } from "./days.ts";
import { latency } from "./latency.ts";
import { memory } from "./memory.ts";
import { oneCore } from "./one-core.ts";
import { peer } from "./peer/peer.ts";
import { OFFLINE } from "./server.ts";
import { sockets } from "./sockets.ts";

const BENCHMARKS: Record<string, () => Promise<void>> = {
  "one-core": oneCore,
  "cold-start": coldStart,
  memory,
  sockets,
  latency,
  "watched-club": watchedClub,
  backlog,
  uploads: unfinishedUploads,
  cost,
  seasons,
  "dearest-day": dearestDay,
  peer,
  days,
  arena,
};

Object.assign(process.env, OFFLINE);
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const name of names) {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new Error(`There is no benchmark "${name}". Choose from: ${Object.keys(BENCHMARKS).join(", ")}`);
  await benchmark();
}
process.exit();
