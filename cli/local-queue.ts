// On one machine, this stands in for SQS, the log's stream and the schedule. It keeps nothing: the timers' rows do.
import type { Job, Queue, WakeUp } from "../functions/jobs.ts";
import type { Services } from "../functions/services.ts";
import { work } from "../functions/worker/work.ts";

const SWEEP_EVERY_MS = 60_000;
const RETRY_DELAYS_MS = [200, 1000, 5000, 30_000];

interface Entry {
  wakeUp: WakeUp;
  failures: number;
}

/** A lane runs `width` jobs at once, and `share` of them for one game or one receiver. */
const laneOf = (width: number, share: number) => ({
  width,
  slots: Array.from({ length: share }, (_, slot) => slot),
  waiting: new Map<string, Entry>(),
  running: new Map<string, Promise<void>>(),
});
type Lane = ReturnType<typeof laneOf>;

const subjectOf = (job: Job) => ("gameId" in job ? job.gameId : "channelId" in job ? job.channelId : job.type);

export function createLocalQueue() {
  let services: Services | undefined;
  let sweeps: NodeJS.Timeout | undefined;
  const timeouts = new Map<string, NodeJS.Timeout>();
  // Under load games wait their turn, and one run then covers several moves. Deliveries, which may hang, go apart.
  const games = laneOf(4, 1);
  const others = laneOf(500, 4);
  // Searches share one thread, so a second one only reads its game meanwhile.
  const bots = laneOf(2, 1);
  const lanes = [games, bots, others];
  const runs = () => lanes.flatMap((lane) => [...lane.running.values()]);

  function schedule(wakeUp: WakeUp, delayMs = 0, failures = 0): void {
    const name = JSON.stringify(wakeUp);
    const lane = wakeUp.job.type === "game" ? games : wakeUp.job.type === "bot" ? bots : others;
    const ready = () => {
      timeouts.delete(name);
      lane.waiting.set(name, { wakeUp, failures });
      startWaiting(lane);
    };
    clearTimeout(timeouts.get(name));
    if (delayMs > 0) timeouts.set(name, setTimeout(ready, delayMs).unref());
    else ready();
  }

  function startWaiting(lane: Lane): void {
    for (const [name, entry] of lane.waiting) {
      if (!services || lane.running.size >= lane.width) return;
      const subject = subjectOf(entry.wakeUp.job);
      const slot = lane.slots.map((number) => `${number} ${subject}`).find((place) => !lane.running.has(place));
      if (!slot) continue;
      lane.waiting.delete(name);
      const run = Promise.resolve(services).then(async (current) => {
        await attempt(current, entry);
        lane.running.delete(slot);
        startWaiting(lane);
      });
      lane.running.set(slot, run);
    }
  }

  async function attempt(current: Services, { wakeUp, failures }: Entry): Promise<void> {
    try {
      await work(current, wakeUp);
    } catch (error) {
      current.logger.error("job failed", { job: JSON.stringify(wakeUp.job), failures }, error);
      schedule(wakeUp, RETRY_DELAYS_MS[failures] ?? SWEEP_EVERY_MS, failures + 1);
    }
  }

  /** Resolves when nothing runs or waits, timers aside. */
  async function idle(): Promise<void> {
    while (runs().length > 0) await Promise.all(runs());
  }

  const queue: Queue = {
    send: async (wakeUp, delayMs) => schedule(wakeUp, delayMs),
    appended: (gameId) => schedule({ job: { type: "game", gameId } }),
  };

  return {
    queue,
    idle,

    /** Every unfinished game has a timer. Each is looked at once, in case the last process died before it could. */
    async start(started: Services): Promise<void> {
      for await (const { job } of started.timers.all()) if (job.type !== "delivery") schedule({ job });
      services = started;
      const sweep = () => schedule({ job: { type: "sweep" } });
      sweeps = setInterval(sweep, SWEEP_EVERY_MS).unref();
      sweep();
      for (const lane of lanes) startWaiting(lane);
    },

    async stop(): Promise<void> {
      services = undefined;
      clearInterval(sweeps);
      await idle();
      for (const timeout of timeouts.values()) clearTimeout(timeout);
    },
  };
}
