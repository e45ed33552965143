// The built server is killed under load, again and again on one store. HELP_LONG=1 does so 20 times.
import { cpSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../cli/open-store.ts";
import { signUp } from "../support/api.ts";
import { randomFrom } from "../support/games.ts";
import { launchServer, scratchFolder } from "../support/process.ts";
import { startDynamoStore } from "../support/store.ts";
import { startStoreProxy } from "../support/store-proxy.ts";
import { audit, readRawLog, unsoundGames } from "./audit.ts";
import { listsImpliedBy, listsShownAt } from "./list-audit.ts";
import { racingClients } from "./racing-clients.ts";

const IS_LONG = process.env.HELP_LONG === "1";
const KILLS = IS_LONG ? 20 : 3;

const STORES = {
  "a data folder"() {
    const env = { HELP_DATA_DIR: scratchFolder(), HELP_PUBLIC_URL: "https://help.example" };
    /** Opens a copy, so that the server meets the folder just as the kill left it. */
    async function open() {
      const copy = scratchFolder();
      cpSync(env.HELP_DATA_DIR, copy, { recursive: true });
      return (await openStore({ ...env, HELP_DATA_DIR: copy }, "read")).store;
    }
    return { env, open };
  },
  async DynamoDB() {
    const store = await startDynamoStore();
    onTestFinished(store.close);
    const proxy = await startStoreProxy(store.endpoint);
    onTestFinished(proxy.close);
    /** A write that the server sent before it died may still be on its way. */
    async function open() {
      await expect.poll(proxy.isDeserted).toBe(true);
      return store.open();
    }
    return { env: { ...store.env, HELP_DYNAMODB_ENDPOINT: proxy.endpoint }, open };
  },
};

test.each(Object.keys(STORES))(
  "on %s, kill -9 under load loses no acknowledged move, and the lists catch up",
  { timeout: 900_000 },
  async (name) => {
    const store = await STORES[name]();
    const env = { ...store.env, HELP_RATE_LIMIT: "off" };
    let server = await launchServer(env);
    let address = Promise.resolve(server.url);
    const players = await Promise.all(Array.from({ length: 6 }, () => signUp(server.url)));
    const { ledger, run } = racingClients({ address: () => address, players, stirLobby: true });
    const counts = { kills: 0, storedUnanswered: 0, listLines: 0 };

    /** Clients are held back until the check is done: their next moves would repair the lists. */
    async function killAndCheck() {
      let reopen = (_url) => {};
      address = new Promise((resolve) => {
        reopen = resolve;
      });
      await server.kill();
      const log = await readRawLog(await store.open());
      expect(audit(ledger, log)).toEqual([]);
      const stored = ledger.games.flatMap(({ id, opening }) => log.get(id).filter(({ version }) => version > opening));
      counts.storedUnanswered += stored.length - ledger.acknowledged;

      server = await launchServer(env);
      const implied = listsImpliedBy(log);
      await expect.poll(() => listsShownAt(server.url, players), { interval: 200 }).toEqual(implied);
      counts.listLines += implied.length;
      reopen(server.url);
    }

    async function killRepeatedly() {
      const random = randomFrom(9);
      for (; counts.kills < KILLS; counts.kills++) {
        const moment = ledger.acknowledged + 20 + random(80);
        await expect.poll(() => ledger.acknowledged, { interval: 5, timeout: 120_000 }).toBeGreaterThanOrEqual(moment);
        await sleep(random(20));
        await killAndCheck();
      }
    }

    await Promise.all([run(IS_LONG ? 8 : 4, () => counts.kills === KILLS), killRepeatedly()]);
    // Once more at rest, when every request has had its answer.
    await killAndCheck();
    expect(await unsoundGames(server.url, ledger)).toEqual([]);
    const { games, acknowledged, retries } = ledger;
    expect(retries).toBeGreaterThan(0);
    if (IS_LONG) console.log(JSON.stringify({ ...counts, games: games.length, acknowledged, retries }));
  },
);
