import { expect, test } from "vitest";
import { createClient } from "../../client/index.ts";
import { verify } from "../../domain/index.ts";
import { useService } from "../support/service.ts";
import { AGAINST_BOTS, collect, playOut, proxiedPlayer } from "./faulty-proxy.ts";

const service = useService();
const versionsOf = (events) => events.map(({ version }) => version);

test("a watcher gets every event of a game once, live or late", async () => {
  const { client, direct, proxy } = await proxiedPlayer(service.url);
  const { id } = await direct.createGame(AGAINST_BOTS);
  proxy.faults.push(undefined, "lose-answer", undefined, { status: 502 }, "cut-answer");
  const [live, end] = await Promise.all([collect(client.watchGame(id, { after: 0 })), playOut(direct, id)]);
  const document = await client.getExport(id);
  expect(end.version).toBeGreaterThan(100);
  expect(versionsOf(live.flatMap(({ events }) => events))).toEqual(versionsOf(document.events));
  expect(live.map(({ events }) => events.at(-1).version)).toEqual(versionsOf(live));

  const late = await collect(client.watchGame(id, { after: 0 }));
  expect(late.map(({ events }) => versionsOf(events))).toEqual([versionsOf(document.events)]);
  expect(await collect(client.watchGame(id, { after: end.version }))).toEqual([]);
  expect(versionsOf(await collect(client.events(id, { limit: 40 })))).toEqual(versionsOf(document.events));
  expect(verify(document).verdict).toBe("sound");
  expect(await client.getTranscript(id)).toContain("Ada");
  expect((await client.getGame(id, { move: 1, seat: 2 })).you.seat).toBe(2);
  expect((await client.importReplay(document)).head).toBe(end.head);
});

test("an invite opens a private game, and a spectator has no turn to wait for", async () => {
  const { direct } = await proxiedPlayer(service.url);
  const { id, invite } = await direct.createGame({ seats: 3, visibility: "private" });
  const stranger = createClient({ baseUrl: service.url });
  await expect(stranger.getGame(id)).rejects.toMatchObject({ code: "not-found" });
  expect((await stranger.watchGame(id, { invite }).next()).value).toMatchObject({ id, events: [] });
  await expect(stranger.waitForTurn((await direct.createGame({ seats: 3 })).id)).rejects.toThrow("no seat");
});

test("the inbox, the lobby and the chat are followed", async () => {
  const { client, direct } = await proxiedPlayer(service.url);
  const [inbox, lobby] = [client.watchMyGames({ status: "waiting" }), client.watchOpenGames()];
  for (const watcher of [inbox, lobby]) expect((await watcher.next()).value.items).toEqual([]);
  const changes = [inbox.next(), lobby.next()];
  const { id } = await direct.createGame({ seats: 3, visibility: "public" });
  for (const { value } of await Promise.all(changes)) expect(value.items).toMatchObject([{ id }]);

  const chat = client.watchChat(id);
  for (const text of ["One", "Two"]) {
    const [{ value }] = await Promise.all([chat.next(), direct.sendChat(id, { text })]);
    expect(value).toMatchObject([{ text }]);
  }
});

const WATCHERS = {
  game: (client, id, signal) => client.watchGame(id, { signal }),
  inbox: (client, _id, signal) => client.watchMyGames({ turn: "mine", signal }),
  chat: (client, id, signal) => client.watchChat(id, { signal }),
};

/** Watches a quiet game on a server that never waits, up to the third pause. */
async function watchQuietly(name, hidden) {
  const { url } = await service.another({ HELP_MAX_WAIT: "0" });
  const controller = new AbortController();
  const pauses = [];
  const sleep = async (ms) => void (pauses.push(ms) === 3 && controller.abort("enough"));
  const { client, direct, proxy } = await proxiedPlayer(url, { sleep });
  proxy.hidden = hidden;
  const { id } = await direct.createGame({ seats: 3 });
  await expect(collect(WATCHERS[name](client, id, controller.signal))).rejects.toBe("enough");
  return { pauses, polls: proxy.requests.slice(1) };
}

test.each(Object.keys(WATCHERS))("the %s watcher obeys a server that never waits", async (name) => {
  const { pauses, polls } = await watchQuietly(name, []);
  expect(polls.map(({ status }) => status)).toEqual([304, 304, 304]);
  expect(pauses).toEqual(polls.map(({ retryAfter }) => retryAfter * 1000));
});

test.each(Object.keys(WATCHERS))("the %s watcher pauses even without Retry-After and ETag", async (name) => {
  const { pauses } = await watchQuietly(name, ["retry-after", "etag"]);
  expect(pauses).toHaveLength(3);
});
