// The typed client's watchers on their shared socket.
import { execFile } from "node:child_process";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { promisify } from "node:util";
import { expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../client/index.ts";
import { ok, playMoves, table } from "../support/api.ts";
import { listen } from "../support/loopback.ts";
import { useService } from "../support/service.ts";

// No request waits, as on AWS. Without a public address, `getLive` names this server.
const service = useService({ HELP_MAX_WAIT: "0", HELP_PUBLIC_URL: "" });

/**
 * Records requests and sockets. While `isBlocking` it refuses sockets. Only if that is "here" does it tell where else
 * they are, since a client that knew would go round it.
 */
async function startNetwork() {
  const network = { requests: [], plainReads: 0, sockets: [], isBlocking: false };
  const server = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    network.requests.push(url);
    if (!/wait=|\/v1\/live/.test(url)) outgoing.on("finish", () => network.plainReads++);
    if (network.isBlocking !== "here" && url === "/v1/live") return void outgoing.writeHead(404).end();
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(service.url + url, { method, headers }, relay)).on("error", () => outgoing.destroy());
  });
  server.on("upgrade", ({ url, headers }, near) => {
    if (network.isBlocking) return void near.destroy();
    const far = connect(Number(new URL(service.url).port), "127.0.0.1");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    far.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    near.pipe(far).pipe(near);
    const socket = { heard: "", cut: () => [near, far].map((end) => end.destroy()), mute: () => far.unpipe(near) };
    far.on("data", (data) => {
      socket.heard += data;
    });
    for (const end of [near, far]) end.on("error", socket.cut).on("close", socket.cut);
    network.sockets.push(socket);
  });
  const url = await listen(server);
  onTestFinished(() => {
    for (const socket of network.sockets) socket.cut();
    server.close().closeAllConnections();
  });
  return Object.assign(network, { url });
}

/** Runs a watcher until the test ends, and collects what it yields or throws. */
function follow(start) {
  const controller = new AbortController();
  const seen = [];
  const running = (async () => {
    for await (const value of start({ signal: controller.signal })) seen.push(value);
  })().catch((error) => seen.push(error));
  onTestFinished(async () => {
    controller.abort();
    await running;
  });
  return seen;
}

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

async function watchedTable(options = {}, prepare = (_network) => {}) {
  const game = await table(service.url, { rules: { pointsToWin: 10 } });
  await service.idle();
  const network = await startNetwork();
  prepare(network);
  const client = createClient({ baseUrl: network.url, token: game.host.token, ...options });
  const views = follow((stop) => client.watchGame(game.id, stop));
  await soon(() => expect(views).toHaveLength(1));
  async function moveIsSeen() {
    const [{ version }] = await playMoves(game, 1);
    await soon(() => expect(views.at(-1).version).toBe(version));
  }
  return { game, network, client, views, moveIsSeen };
}

const subscribed = (socket, count = 1) => soon(() => expect(socket()?.heard.match(/subscribed/g)).toHaveLength(count));

/** A watcher reads when it starts, and again once it is subscribed. If that takes long, it polls in between. */
const caughtUp = (network, watchers = 1) => soon(() => expect(network.plainReads).toBeGreaterThanOrEqual(2 * watchers));

function takeOverTimers() {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

test("all watchers share one socket, ask nothing while nothing happens, and read once for a change", async () => {
  takeOverTimers();
  const { game, network, client, moveIsSeen } = await watchedTable();
  const chat = follow((stop) => client.watchChat(game.id, stop));
  const lobby = follow((stop) => client.watchOpenGames(stop));
  await subscribed(() => network.sockets[0], 3);
  await caughtUp(network, 3);
  network.requests.length = 0;
  await vi.advanceTimersByTimeAsync(10_000);

  await moveIsSeen();
  await ok(game.host.post(`${game.path}/chat`, { text: "Hello" }));
  const { id } = await table(service.url, { visibility: "public" }, 1);
  await soon(() => expect([chat, lobby.at(-1).items]).toMatchObject([[[{ text: "Hello" }]], [{ id }]]));
  // A needless read would come before that of one more move.
  await moveIsSeen();
  expect(network.sockets).toHaveLength(1);
  const paths = network.requests.map((url) => url.split("?")[0]);
  expect(paths.sort()).toEqual(["/v1/games", game.path, game.path, `${game.path}/chat`]);
});

test("a cut socket is opened again, and what happened meanwhile arrives once", async () => {
  const { game, network, views, moveIsSeen } = await watchedTable();
  await subscribed(() => network.sockets[0]);
  network.sockets[0].mute();
  const moves = await playMoves(game, 2);
  network.sockets[0].cut();
  await subscribed(() => network.sockets[1]);
  await soon(() => expect(views.at(-1).version).toBe(moves[1].version));
  await moveIsSeen();
  const versions = views.flatMap(({ events }) => events.map(({ version }) => version));
  expect(versions).toEqual(versions.map((_, index) => views[0].version + 1 + index));
});

test("a socket that has fallen silent is found out by a ping", async () => {
  takeOverTimers();
  const { game, network, views } = await watchedTable();
  await subscribed(() => network.sockets[0]);
  await caughtUp(network);
  network.sockets[0].mute();
  const [{ version }] = await playMoves(game, 1);
  vi.advanceTimersByTime(40_000);
  await subscribed(() => network.sockets[1]);
  await soon(() => expect(views.at(-1).version).toBe(version));
});

test("where sockets are blocked it polls, and stops once they are not", async () => {
  const { network, moveIsSeen } = await watchedTable({}, (network) => Object.assign(network, { isBlocking: true }));
  await moveIsSeen();
  expect(network.requests.at(-1)).toMatch(/wait=25|\/v1\/live/);
  network.isBlocking = false;
  await subscribed(() => network.sockets[0]);
  await caughtUp(network);
  await moveIsSeen();
  expect(network.requests.at(-1)).not.toContain("wait");
});

test("where the socket is not at the usual address, it asks for the right one", async () => {
  const { network, moveIsSeen } = await watchedTable({}, (network) => Object.assign(network, { isBlocking: "here" }));
  await soon(() => expect(network.requests).toContain("/v1/live"));
  await soon(async () => {
    await moveIsSeen();
    expect(network.requests.at(-1)).not.toContain("wait");
  });
});

test("given `fetch`, it polls and opens no socket", async () => {
  const { network, moveIsSeen } = await watchedTable({ fetch: (request) => fetch(request) });
  await moveIsSeen();
  expect([network.sockets, network.requests.at(-1)]).toEqual([[], expect.stringContaining("wait=25")]);
});

test("a watcher that loses access throws the GET's problem", async () => {
  const { game, network, views } = await watchedTable();
  await subscribed(() => network.sockets[0]);
  await ok(game.host.delete(`/v1/me/tokens/${(await ok(game.host.get("/v1/me"))).tokenId}`));
  await soon(() => expect(views.at(-1)).toMatchObject({ name: "ApiError", code: "unauthenticated" }));
});

test("a process lives while a watcher waits, and no longer, even if it never closes that watcher", async () => {
  const game = await table(service.url);
  const network = await startNetwork();
  const program = `
    import { createClient } from "./client/index.ts";
    const watcher = createClient({ baseUrl: "${network.url}" }).watchGame("${game.id}");
    await watcher.next();
    console.log((await watcher.next()).value.moves);`;
  const run = promisify(execFile)(process.execPath, ["--import", "tsx", "--input-type=module", "-e", program], {
    timeout: 40_000,
  });
  await subscribed(() => network.sockets[0]);
  await caughtUp(network);
  await playMoves(game, 1);
  expect((await run).stdout).toBe("1\n");
});

test("a topic that is wanted again right after its unsubscribe gets a new socket, which that cannot overtake", async () => {
  takeOverTimers();
  const { network, client, moveIsSeen } = await watchedTable();
  for await (const _ of client.watchOpenGames()) {
    await subscribed(() => network.sockets[0], 2);
    break;
  }
  vi.advanceTimersByTime(5000);
  follow((stop) => client.watchOpenGames(stop));
  await subscribed(() => network.sockets[1], 2);
  await moveIsSeen();
});
