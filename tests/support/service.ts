import { afterAll, aroundEach, beforeAll, onTestFinished } from "vitest";
import { serve } from "../../cli/server/serve.ts";
import { SHARED_STORE } from "../../functions/platform/hosting.ts";
import { think } from "../../functions/play/worker/think.ts";
import { readSettings } from "../../functions/service.ts";
import { apiAt } from "./api.ts";
import { startTestStore } from "./store.ts";

/** Tests move the date and share slow machines, and neither is meant as an outage. */
const NEVER_DOWN = { ...SHARED_STORE, shortestOutageMs: Number.POSITIVE_INFINITY };

/** A search takes seconds, so a `hard` bot plays as `normal`, unless a test replaces `ask`. */
const quickThinker = () => ({ ask: async (question) => think({ ...question, level: "normal" }), stop() {} });

/** An instance of the service on a free port of loopback. */
export const startInstance = (store, env = {}, thinker = quickThinker()) =>
  serve(
    { ...store.env, PORT: "0", HELP_WEB_DIR: process.env.HELP_WEB_DIR, HELP_LOG_LEVEL: "error", ...env },
    async (all) => {
      const settings = readSettings(all);
      return { settings, store: store.open(settings.endpoint), hosting: NEVER_DOWN };
    },
    thinker,
  );

/** One store and one instance for the tests of a file. `another` starts a cold instance on the same store. */
export function useService(env = {}, { dynamo = false } = {}) {
  const instances = [];
  const service = {
    thinker: quickThinker(),

    /** Sets the clocks ahead until the test ends, and has a sweep run the timers that are due by then. */
    async skipAhead(seconds) {
      await service.idle();
      for (const clock of [Date, performance]) {
        const { now } = clock;
        clock.now = () => now.call(clock) + seconds * 1000;
        onTestFinished(() => void Object.assign(clock, { now }));
      }
      await instances[0].tick();
      await service.idle();
    },

    async another(changes = {}) {
      instances.push(await startInstance(service.store, { ...env, ...changes }, service.thinker));
      return instances.at(-1);
    },
  };
  beforeAll(async () => {
    service.store = await startTestStore({ dynamo });
    const { url, services, idle } = await service.another();
    Object.assign(service, { url, services, idle, anyone: apiAt(url) });
  });
  // Bots that still play would draw from the next test's chance.
  aroundEach(async (runTest) => {
    await runTest();
    await Promise.all(instances.map((instance) => instance.idle()));
  });
  afterAll(async () => {
    await Promise.all(instances.map((instance) => instance.close()));
    await service.store.close();
  });
  return service;
}
