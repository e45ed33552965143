import { readFileSync } from "node:fs";
import { DeleteItemCommand, PutItemCommand, QueryCommand } from "@aws-sdk/client-dynamodb";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { NO_QUEUE } from "../../cli/open-store.ts";
import { chainOf } from "../../domain/chain.ts";
import { Game } from "../../domain/game.ts";
import { unpackCheckpoint } from "../../functions/games/log/checkpoint.ts";
import { gameLog } from "../../functions/games/log/game-log.ts";
import { positionsAfter } from "../../functions/games/log/stored-game.ts";
import { OWN_STORE } from "../../functions/platform/hosting.ts";
import { randomId } from "../../functions/platform/ids.ts";
import { createServices } from "../../functions/platform/services.ts";
import { openDynamoStore } from "../../functions/platform/store/dynamo.ts";
import { connect, standInIdentity } from "../../functions/platform/store/dynamo-client.ts";
import { StoreUnavailable } from "../../functions/platform/store/port.ts";
import { commandsOf, playGame } from "../support/games.ts";
import { startDynamoStore } from "../support/store.ts";
import { startStoreProxy } from "../support/store-proxy.ts";

let store;
let proxy;
let dynamo;

beforeAll(async () => {
  store = await startDynamoStore();
  proxy = await startStoreProxy(store.endpoint);
  dynamo = connect(proxy.endpoint);
});
beforeEach(() => {
  proxy.fault = () => undefined;
});
afterAll(async () => {
  dynamo.destroy();
  proxy.close();
  await store.close();
});

const coldLog = () =>
  gameLog(createServices({ logLevel: "off" }, openDynamoStore(proxy.endpoint, store.tables), NO_QUEUE));
const played = playGame(1);
const positions = positionsAfter(null, commandsOf(played));
const writer = { actor: "u8Kq2LmZx0PaT4nB", idempotency: { key: "k".repeat(16), body: "b".repeat(12) } };

async function stored(count = positions.length, log = coldLog()) {
  let game = { id: randomId(), invite: "invite", imported: false };
  for (const position of positions.slice(0, count)) game = await log.append(game, [position], writer);
  return game;
}

async function rawItems(id) {
  const query = {
    TableName: store.tables.log,
    KeyConditionExpression: "game = :id",
    ExpressionAttributeValues: { ":id": { S: id } },
  };
  return (await dynamo.send(new QueryCommand(query))).Items;
}

const overwrite = (Item) => dynamo.send(new PutItemCommand({ TableName: store.tables.log, Item }));

test("a cold load takes one query of at most five items, however long the game is", async () => {
  let game = await stored(1);
  for (const position of positions.slice(1)) {
    proxy.calls.length = 0;
    const loaded = await coldLog().load(game.id);
    expect(proxy.calls.map(({ output }) => output.Items.length <= 5)).toEqual([true]);
    expect([loaded.game, loaded.head, loaded.invite]).toEqual([game.game, game.head, "invite"]);
    game = await coldLog().append(loaded, [position], writer);
  }
  expect(game.head).toBe(chainOf(played.events).at(-1));
});

test("a move's item fits one write unit, with its checkpoint too, unless it holds a deal", async () => {
  const items = await rawItems((await stored()).id);
  const sizeOf = (item) =>
    Object.entries(item).reduce((sum, [name, { S, N, B }]) => sum + name.length + (S ?? N ?? B).length, 0);
  const plain = items.filter(({ commands }) => !commands.S.includes("roundDealt"));
  expect(Math.max(...plain.map(sizeOf))).toBeLessThan(1024);
  expect(items.reduce((units, item) => units + Math.ceil(sizeOf(item) / 1024), 0) / items.length).toBeLessThan(1.2);
});

test("short pages change nothing", async () => {
  const { id, game } = await stored();
  proxy.fault = ({ action }) => (action === "Query" ? "short-page" : undefined);
  const log = coldLog();
  const loaded = await log.load(id);
  expect(loaded.game).toEqual(game);
  expect(await log.eventsAfter(loaded, 0)).toEqual(played.events);
  expect(await log.eventsAfter(loaded, 30, 7)).toEqual(played.events.slice(30, 37));
  expect(await log.positionsSince(loaded, 0)).toEqual(positions);
});

test("unreadable checkpoints are passed over, and the next append writes a good one", async () => {
  const { id, game } = await stored(23);
  for (const item of await rawItems(id))
    if (item.checkpoint) await overwrite({ ...item, checkpoint: { B: Buffer.from("junk") } });
  const loaded = await coldLog().load(id);
  expect(loaded.game).toEqual(game);
  await coldLog().append(loaded, [positions[23]], writer);
  proxy.calls.length = 0;
  expect((await coldLog().load(id)).game).toEqual(positions[23].game);
  expect(proxy.calls).toHaveLength(1);
});

test("a field that the game gains later voids no checkpoint", async () => {
  const [item] = (await rawItems((await stored(6)).id)).filter(({ checkpoint }) => checkpoint);
  onTestFinished(() => {
    vi.doUnmock("../../domain/game.ts");
    vi.resetModules();
  });
  vi.resetModules();
  vi.doMock("../../domain/game.ts", () => ({ Game: Game.extend({ later: z.int().optional() }) }));
  const { unpackCheckpoint } = await import("../../functions/games/log/checkpoint.ts");
  expect(unpackCheckpoint({ checkpoint: item.checkpoint.B, version: Number(item.version.N) })).toEqual(
    positions[4].game,
  );
});

test("the checkpoints of the last release are still read", () => {
  const lines = readFileSync("tests/fixtures/store/format-1.jsonl", "utf8").trim().split("\n");
  const items = lines.map((line) => JSON.parse(line).item).filter((item) => item?.checkpoint);
  const games = items.map(({ checkpoint, version }) =>
    unpackCheckpoint({ checkpoint: Buffer.from(checkpoint.B, "base64"), version: Number(version.N) }),
  );
  expect(games).not.toEqual([]);
  expect(games).not.toContain(null);
});

test("a damaged item, a newer format and a gap are errors that quote no card", async () => {
  const { id } = await stored(4);
  const [, second, , last] = await rawItems(id);
  await overwrite({ ...last, commands: { S: last.commands.S.slice(1) } });
  await expect(coldLog().load(id)).rejects.toThrow(new RegExp(`^Item \\d+ of game ${id} is damaged$`));
  await overwrite({ ...last, format: { N: "2" } });
  await expect(coldLog().load(id)).rejects.toThrow("has format 2");
  await overwrite(last);
  await dynamo.send(
    new DeleteItemCommand({ TableName: store.tables.log, Key: { game: second.game, version: second.version } }),
  );
  await expect(coldLog().load(id)).rejects.toThrow("has a gap before version 3");
});

test("every item of a game with later rules names their version, in a format that release 0.2 refuses", async () => {
  const versionsIn = async ({ id }) =>
    (await rawItems(id)).map(({ format, rulesVersion }) => [format.N, rulesVersion?.N]);
  expect(await versionsIn(await stored(8))).toEqual(Array(8).fill(["1", undefined]));

  const later = positionsAfter(null, commandsOf(playGame(1, { rules: { losersOpen: true } }))).slice(0, 8);
  let game = { id: randomId(), invite: "invite", imported: false };
  for (const position of later) game = await coldLog().append(game, [position], writer);
  expect(await versionsIn(game)).toEqual(Array(8).fill(["2", "2"]));
  expect((await coldLog().load(game.id)).game).toEqual(later[7].game);
});

test.each(["drop-answer", "error-after"])("a put that was stored but ended in %s is a success, once", async (fault) => {
  const before = await stored(4);
  const faults = [fault];
  proxy.fault = ({ action }) => (action === "PutItem" ? faults.pop() : undefined);
  expect((await coldLog().append(before, [positions[4]], writer)).game).toEqual(positions[4].game);
  expect(await coldLog().append(before, [positions[4]], writer)).toBeNull();
  expect(await rawItems(before.id)).toHaveLength(5);
});

// moto checks and writes without a lock, so a rare failure there may be its own.
test("of eight writers who race for a version, exactly one wins", async () => {
  let game = await stored(1);
  for (const position of positions.slice(1, 21)) {
    const rivals = Array.from({ length: 8 }, (_, rival) =>
      coldLog().append(game, [position], { actor: `rival${rival}` }),
    );
    const winners = (await Promise.all(rivals)).filter(Boolean);
    expect(winners).toHaveLength(1);
    [game] = winners;
  }
});

test.each(["error", "throttle"])("a store that only answers with %s is unavailable", async (fault) => {
  proxy.fault = () => fault;
  await expect(coldLog().load("any")).rejects.toThrow(StoreUnavailable);
});

test("only AWS itself is searched real credentials for", () => {
  expect(standInIdentity("http://127.0.0.1:8000", {}).credentials.accessKeyId).toBe("local");
  expect(standInIdentity("http://127.0.0.1:8000", { AWS_ACCESS_KEY_ID: "own" })).toEqual({ region: "us-east-1" });
  expect(standInIdentity("https://dynamodb.eu-west-1.amazonaws.com", {})).toEqual({});
  expect(standInIdentity(undefined, {})).toEqual({});
});

test("the store's only writer reads a game once, and again after a put whose fate it does not know", async () => {
  const log = gameLog(
    createServices({ logLevel: "off" }, openDynamoStore(proxy.endpoint, store.tables), NO_QUEUE, {
      hosting: OWN_STORE,
    }),
  );
  const before = await stored(4, log);
  proxy.calls.length = 0;
  expect([(await log.load(before.id)).game, proxy.calls]).toEqual([before.game, []]);
  proxy.fault = ({ action }) => (action === "PutItem" ? "error-after" : undefined);
  await expect(log.append(before, [positions[4]], writer)).rejects.toThrow(StoreUnavailable);
  expect((await log.load(before.id)).game).toEqual(positions[4].game);
});
