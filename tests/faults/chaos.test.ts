// Two API instances serve racing clients from a store that misbehaves. HELP_LONG=1 plays 10,000 moves.
import { createAdaptorServer } from "@hono/node-server";
import { expect, onTestFinished, test } from "vitest";
import { signUp, tally } from "../support/api.ts";
import { fetchHandler } from "../support/direct-api.ts";
import { randomFrom } from "../support/games.ts";
import { listen } from "../support/loopback.ts";
import { manualService } from "../support/manual-service.ts";
import { audit, readRawLog, unsoundGames } from "./audit.ts";
import { racingClients } from "./racing-clients.ts";

const IS_LONG = process.env.HELP_LONG === "1";
const SIZE = IS_LONG ? { moves: 10_000, width: 32 } : { moves: 100, width: 6 };
const FAULTS = ["drop-answer", "error-after", "error", "throttle", "delay", "short-page"];

/** Plays under faults, and leaves a healthy store. `tamper(input)` may change each put to the log. */
async function playInChaos({ moves, width }, tamper = () => {}) {
  const { url, coldServices, proxy, store } = await manualService({ dynamo: true, env: { HELP_RATE_LIMIT: "off" } });
  const second = createAdaptorServer({ fetch: fetchHandler(coldServices()) });
  onTestFinished(() => second.close().closeAllConnections());
  const urls = [url, await listen(second)];
  const players = await Promise.all(Array.from({ length: 12 }, () => signUp(url)));

  const [faultDice, instanceDice] = [randomFrom(1), randomFrom(2)];
  const injected = [];
  proxy.fault = ({ action, input }) => {
    proxy.calls.length = 0;
    const isAppend = action === "PutItem" && input.TableName === store.tables.log;
    if (isAppend) tamper(input);
    // Appends suffer most, so that some outlast the SDK's own retries and reach the client.
    const fault = FAULTS[faultDice(isAppend ? 14 : 40)];
    if (!fault || (fault === "short-page" && action !== "Query")) return undefined;
    injected.push(fault);
    return fault;
  };
  const { ledger, run } = racingClients({ address: () => urls[instanceDice(2)], players });
  // The race decides which call meets which fault, so a rare one may take more games.
  await run(width, () => ledger.acknowledged >= moves && FAULTS.every((fault) => injected.includes(fault)));
  proxy.fault = () => undefined;
  return { url, ledger, injected: tally(injected), log: await readRawLog(store.open()) };
}

test("the log holds every acknowledged move once and no refused one", { timeout: 1_800_000 }, async () => {
  const { url, ledger, injected, log } = await playInChaos(SIZE);
  const { acknowledged, retries, games } = ledger;
  const refused = ledger.moves.filter(({ refusals }) => refusals.length > 0).length;
  if (IS_LONG) console.log(JSON.stringify({ games: games.length, acknowledged, refused, retries, injected }));

  expect(audit(ledger, log)).toEqual([]);
  expect(await unsoundGames(url, ledger)).toEqual([]);
  expect(acknowledged).toBeGreaterThanOrEqual(SIZE.moves);
  expect(refused).toBeGreaterThan(0);
  expect(Object.keys(injected).sort()).toEqual(FAULTS.toSorted());
});

test("without the put's condition, the same audit finds lost moves", async () => {
  const { ledger, log } = await playInChaos({ moves: 1, width: 8 }, (put) => delete put.ConditionExpression);
  const faults = audit(ledger, log);
  if (IS_LONG) console.log(JSON.stringify({ acknowledged: ledger.acknowledged, faults: faults.length }));
  expect(faults).toContainEqual(expect.stringContaining("acknowledged, but not in the log"));
});
