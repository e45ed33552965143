// The socket of a server on one machine.
import { once } from "node:events";
import { get } from "node:http";
import { json } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { CAPS } from "../../functions/service.ts";
import { ok, onTurn, playMoves, signUp, table, via } from "../support/api.ts";
import { manualService } from "../support/manual-service.ts";
import { operatorAt, WITH_OPERATOR } from "../support/operator.ts";
import { startInstance, useService } from "../support/service.ts";
import { openSocket } from "../support/socket.ts";

const service = useService({ ...WITH_OPERATOR, HELP_TRUSTED_PROXIES: "127.0.0.1" });

const from = (address) => ({ headers: { "x-forwarded-for": address } });

const getWith = async (url, headers) => json((await once(get(`${url}/v1/live`, { headers }), "response"))[0]);

test("the socket's address follows the public one, or else the name that the caller used", async () => {
  expect(await ok(service.anyone.get("/v1/live"))).toEqual({ url: "wss://help.example/live" });
  const { url } = await service.another({ HELP_PUBLIC_URL: "" });
  expect(await getWith(url, {})).toEqual({ url: `${url.replace("http", "ws")}/live` });
  expect(await getWith(url, { host: "kitchen:3000" })).toEqual({ url: "ws://kitchen:3000/live" });
});

test("a request that offers HTTP/2, as Java's do, is answered as usual", async () => {
  expect(await getWith(service.url, { connection: "Upgrade", upgrade: "h2c" })).toHaveProperty("url");
});

test("each move is announced with its version, on whichever server it was made, until one unsubscribes", async () => {
  const game = await table(service.url);
  await service.idle();
  const topic = `game:${game.id}`;
  const other = await service.another();
  const [here, there] = [await openSocket(service.url), await openSocket(other.url)];
  for (const socket of [here, there]) expect(await socket.subscribe(topic)).toBe("subscribed");
  for (let move = 0; move < 3; move++) {
    const [{ version }] = await playMoves(game, 1);
    for (const socket of [here, there]) {
      expect(await socket.next({ version })).toEqual({ type: "changed", topic, gameId: game.id, version });
    }
  }
  here.send({ type: "unsubscribe", topic });
  await here.drain();
  const [{ version }] = await playMoves(game, 1);
  await there.next({ version });
  expect(await here.drain()).toEqual([]);
});

test("a server whose worker is the first to see another's move announces it on its own sockets", async () => {
  const other = await manualService();
  const game = await table(other.url);
  const server = await startInstance(other.store);
  onTestFinished(server.close);
  await server.idle();
  const socket = await openSocket(server.url);
  await socket.subscribe(`game:${game.id}`);

  const [{ version }] = await playMoves(game, 1);
  await server.services.queue.send({ job: { type: "game", gameId: game.id } });
  expect(await socket.next()).toMatchObject({ type: "changed", version });
});

test("the inbox, the lobby and the chat are announced once their GETs show the change", async () => {
  const host = await signUp(service.url);
  const socket = await openSocket(service.url);
  for (const topic of ["inbox", "lobby"]) await socket.subscribe(topic, host);
  const { id } = await ok(host.post("/v1/games", { seats: 3, visibility: "public" }));
  for (const [topic, path] of Object.entries({ inbox: "/v1/me/games", lobby: "/v1/games" })) {
    expect(await socket.next({ topic })).toEqual({ type: "changed", topic, gameId: id });
    expect((await ok(host.get(path))).items).toMatchObject([{ id }]);
  }
  await socket.subscribe(`chat:${id}`, host);
  await ok(host.post(`/v1/games/${id}/chat`, { text: "A secret" }));
  expect(await socket.next({ topic: `chat:${id}` })).toEqual({ type: "changed", topic: `chat:${id}`, gameId: id });
});

test("the inbox tells of each own turn and of the end, and not of turns among others", async () => {
  const game = await table(service.url, { seed: "inbox", rules: { pointsToWin: 1 } });
  await service.idle();
  const socket = await openSocket(service.url);
  await socket.subscribe("inbox", game.host);
  for (let turn = await onTurn(game); turn; ) {
    const wasMine = turn.player === game.host;
    await ok(turn.player.post(`${game.path}/moves`, turn.request));
    await service.idle();
    turn = await onTurn(game);
    if (wasMine || !turn || turn.player === game.host) await socket.next({ topic: "inbox", gameId: game.id });
    expect(await socket.drain()).toEqual([]);
  }
});

test("a subscription is refused with the code that its GET gives", async () => {
  const game = await table(service.url, { visibility: "private" }, 2);
  const open = await table(service.url, {}, 1);
  const { token } = await signUp(service.url);
  const socket = await openSocket(service.url);
  const paths = {
    inbox: "/v1/me/games",
    lobby: "/v1/games",
    "game:none": "/v1/games/none",
    ...Object.fromEntries([game, open].map(({ id, path }) => [`game:${id}`, path])),
    ...Object.fromEntries([game, open].map(({ id, path }) => [`chat:${id}`, `${path}/chat`])),
  };
  const { invite } = game;
  const outcomes = new Set();
  await service.idle();
  for (const reader of [
    {},
    { invite },
    { token },
    { token, invite },
    { token: "made-up" },
    { token: game.host.token },
  ]) {
    for (const [topic, path] of Object.entries(paths)) {
      const headers = reader.invite && { "help-invite": invite };
      const { status, body } = await via({}, service.url, reader.token).get(path, headers);
      const expected = status === 200 ? "subscribed" : body.code;
      expect(await socket.subscribe(topic, reader), topic).toBe(expected);
      outcomes.add(expected);
    }
  }
  expect([...outcomes].sort()).toEqual(["not-a-player", "not-found", "subscribed", "unauthenticated"]);
});

const LOSSES = {
  "a revoked token": [
    async (_, guest) => ok(guest.delete(`/v1/me/tokens/${(await ok(guest.get("/v1/me"))).tokenId}`)),
    "unauthenticated",
  ],
  "a deleted account": [(_, guest) => ok(guest.delete("/v1/me")), "unauthenticated"],
  "a freed seat": [(game) => ok(game.host.delete(`${game.path}/seats/1`)), "not-found"],
  "a ban": [
    (_, guest) => ok(operatorAt(service.url).patch(`/v1/operator/players/${guest.id}`, { banned: true })),
    "banned",
  ],
  "a hidden game": [(game) => ok(operatorAt(service.url).delete(`/v1/operator/games/${game.id}`)), "not-found"],
};

test.each(Object.keys(LOSSES))("%s ends a subscription at once", async (name) => {
  const [lose, code] = LOSSES[name];
  const game = await table(service.url, { visibility: "private" }, 2);
  await service.idle();
  const guest = game.players[1];
  const socket = await openSocket(service.url);
  const topics = [`game:${game.id}`, `chat:${game.id}`];
  for (const topic of topics) expect(await socket.subscribe(topic, guest)).toBe("subscribed");
  await lose(game, guest);
  for (const topic of topics) expect(await socket.next({ topic })).toEqual({ type: "refused", topic, code });
  await game.host.post(`${game.path}/chat`, { text: "Gone?" });
  await service.idle();
  expect((await socket.drain()).filter(({ type }) => type !== "refused")).toEqual([]);
});

test("nonsense is refused with its cause, and the socket goes on", async () => {
  const socket = await openSocket(service.url);
  for (const [message, topic, code, detail] of [
    ["hello", "", "invalid-request", "not JSON"],
    ["", "", "invalid-request", "expected object"],
    ["null", "", "invalid-request", "expected object"],
    ["[".repeat(100) + "]".repeat(100), "", "invalid-request", "nested"],
    [{ type: "shout", topic: "lobby" }, "lobby", "invalid-request", "type"],
    [{ type: "subscribe", topic: 7 }, "", "invalid-request", "topic"],
    [{ type: "subscribe", topic: "lobby", tokn: "" }, "lobby", "invalid-request", "tokn"],
    [{ type: "subscribe", topic: "game:" }, "game:", "invalid-request", "game:<id>"],
    [{ type: "subscribe", topic: "inbox:someone" }, "inbox:someone", "invalid-request", "The topics are"],
    [{ type: "subscribe", topic: "x".repeat(3000) }, "", "too-large", "2048 bytes"],
  ]) {
    socket.send(message);
    expect(await socket.next()).toEqual({ type: "refused", topic, code, detail: expect.stringContaining(detail) });
  }
  expect(await socket.subscribe("lobby")).toBe("subscribed");
  socket.send("x".repeat(100_000));
  expect(await socket.closed).toBe(1009);
});

test("a socket has a limit of topics and of messages", async () => {
  const host = await signUp(service.url);
  const ids = [];
  while (ids.length < 2) ids.push((await ok(host.post("/v1/games", { seats: 3 }))).id);
  await service.idle();
  const { url } = await service.another({ HELP_LIMITS: "topicsPerSocket=2" });
  const socket = await openSocket(url, from("192.0.2.1"));
  const outcomes = [];
  for (const id of [...ids, ids[0]]) outcomes.push(await socket.subscribe(`game:${id}`));
  outcomes.push(await socket.subscribe("lobby"));
  expect(outcomes).toEqual(["subscribed", "subscribed", "subscribed", "limit-reached"]);

  socket.send({ type: "unsubscribe", topic: `game:${ids[0]}` });
  // Twice the limit, since a minute may end in between.
  for (let sent = 0; sent <= 2 * CAPS.socketMessagesPerMinute.most; sent++) {
    socket.send({ type: "unsubscribe", topic: "lobby" });
  }
  expect(await socket.closed).toBe(1008);
  expect(socket.messages).toMatchObject([{ type: "refused", code: "rate-limited" }]);
});

test("an address has a limit of open sockets, which holds up no other address", async () => {
  const sockets = [];
  while (sockets.length < CAPS.socketsPerAddress.most) sockets.push(await openSocket(service.url, from("192.0.2.2")));
  await expect(openSocket(service.url, from("192.0.2.2"))).rejects.toThrow("409");
  await openSocket(service.url, from("192.0.2.3"));
  sockets[0].webSocket.terminate();
  await vi.waitFor(() => openSocket(service.url, from("192.0.2.2")), { timeout: 30_000 });
});

test("a socket that has stopped reading is dropped, and holds up no other", async () => {
  const { url } = await service.another({ HELP_RATE_LIMIT: "off" });
  const [slow, quick] = [await openSocket(url), await openSocket(url)];
  for (const socket of [slow, quick]) await socket.subscribe("lobby");
  slow.webSocket.pause();
  // Each refusal repeats the field's name, which soon fills the buffers of the network.
  const nonsense = JSON.stringify({ type: "ping", ["x".repeat(2000)]: 1 });
  for (let sent = 0; sent < 20_000 && slow.webSocket.readyState === slow.webSocket.OPEN; sent++) {
    await new Promise((resolve) => slow.webSocket.send(nonsense, () => setImmediate(resolve)));
  }
  const { id } = await table(url, { visibility: "public" }, 1);
  await quick.next({ topic: "lobby", gameId: id });
  slow.webSocket.resume();
  expect(await slow.closed).toBe(1006);
});
