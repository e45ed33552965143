// The API without a running worker: the test decides which wake-ups arrive, and when.
import { createAdaptorServer } from "@hono/node-server";
import { onTestFinished, vi } from "vitest";
import { createServices } from "../../functions/platform/services.ts";
import { readSettings } from "../../functions/service.ts";
import { apiAt } from "./api.ts";
import { fetchHandler } from "./direct-api.ts";
import { runJob } from "./jobs.ts";
import { listen } from "./loopback.ts";
import { startTestStore } from "./store.ts";
import { startStoreProxy } from "./store-proxy.ts";

/** With `dynamo` the store is reached through `proxy`, which records and spoils calls. `folder` is a data folder. */
export async function manualService({ dynamo = false, folder = undefined, env = {} } = {}) {
  const store = await startTestStore({ dynamo, folder });
  const proxy = dynamo ? await startStoreProxy(store.endpoint) : undefined;
  const appended = [];
  const sent = [];
  const deadLetters = [];
  const queue = {
    send: async (wakeUp) => void sent.push(wakeUp),
    sendDeadLetter: async (wakeUp) => void deadLetters.push(wakeUp),
    appended: ({ gameId }) => appended.push(gameId),
  };
  const settings = readSettings({
    ...store.env,
    ...env,
    HELP_LOG_LEVEL: "off",
  });
  const coldServices = () => createServices(settings, store.open(proxy?.endpoint), queue);
  const services = coldServices();
  const server = createAdaptorServer({ fetch: fetchHandler(services) });
  const url = await listen(server);
  onTestFinished(async () => {
    server.close().closeAllConnections();
    proxy?.close();
    await store.close();
  });

  const wake = (gameId, worker = services) => runJob(worker, { job: { type: "game", gameId } });

  return {
    ...{ url, services, coldServices, proxy, appended, sent, deadLetters, wake, store, anyone: apiAt(url) },

    /** Delivers every append's wake-up, and every timer that is due, until nothing is left to do. */
    async settle() {
      for (let isBusy = true; isBusy; ) {
        isBusy = appended.length > 0;
        for (const gameId of new Set(appended.splice(0))) await wake(gameId);
        for await (const timer of services.timers.all()) {
          if (Date.parse(timer.due) > Date.now()) break;
          await runJob(services, timer);
          isBusy = true;
        }
      }
    },

    /** Every row of every inbox, of the lobby and of the tallies of games. */
    async listRows() {
      const rows = [];
      for await (const { pk, sk, data } of services.store.scan("state")) {
        if (/^(inbox#|lobby|tally#(?!players))/.test(pk)) rows.push(`${pk} ${sk} ${data}`);
      }
      return rows.sort();
    },
  };
}

/** Moves the date, and stops it there, until the test ends. */
export function travelTo(time) {
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(time) });
  onTestFinished(() => vi.useRealTimers());
}
