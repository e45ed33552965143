import { expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../client/index.ts";
import { BOTS } from "../../domain/bots/levels.ts";
import { allItems, ok, playMoves, signUp, table } from "../support/api.ts";
import { reservePort } from "../support/loopback.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { startInstance, useService } from "../support/service.ts";

const service = useService();
// With this deal seat 0 moves first, so that no game is over before the bot has begun.
const SHORT = { seats: 3, seed: "try", bots: ["easy", "easy"], rules: { pointsToWin: 1 } };
const WAYS = { "the socket": {}, polling: { fetch: (request) => fetch(request) } };

/** Runs a bot until the test ends, and collects the games whose ending it reports. */
function run({ url, token }, choose, options = {}, clientOptions = {}) {
  const stopper = new AbortController();
  const endings = [];
  const client = createClient({ baseUrl: url, token, ...clientOptions });
  const playing = client.play(choose, { signal: stopper.signal, onEnd: (game) => endings.push(game), ...options });
  onTestFinished(() => {
    stopper.abort();
    return playing;
  });
  return { endedIds: () => endings.map(({ id }) => id).sort(), endings };
}

test.each(Object.keys(WAYS))("by %s, it plays many games at once, and reports each ending once", async (way) => {
  const old = await table(service.url, SHORT);
  await playMoves(old);
  const bot = old.host;
  await service.idle();
  const create = async () => (await ok(bot.post("/v1/games", SHORT))).id;
  const [stuck, ...ids] = await Promise.all(Array.from({ length: 12 }, create));
  const seen = [];
  function choose(input) {
    seen.push(input);
    // A game in which the bot thinks for ever holds up no other.
    return input.view.id === stuck ? new Promise(() => {}) : BOTS.normal(input);
  }
  const { endedIds } = run(bot, choose, {}, WAYS[way]);
  await expect.poll(() => seen.length).toBeGreaterThan(0);
  ids.push(await create());

  await expect.poll(endedIds, { timeout: 90_000 }).toEqual(ids.sort());
  for (const { view, events } of seen) {
    expect(events.map(({ version }) => version)).toEqual(Array.from({ length: view.version }, (_, index) => index + 1));
  }
  expect(new Set(seen.map(({ view }) => `${view.id} ${view.version}`)).size).toBe(seen.length);
});

test("with the socket it reads the hinted games, and the inbox only to catch up", async () => {
  const bot = await signUp(service.url, "North", { bot: true });
  const paths = [];
  const noting = (request) => {
    paths.push(new URL(request.url).pathname);
    return fetch(request);
  };
  const { endedIds } = run(bot, BOTS.normal, {}, { live: true, fetch: noting });
  const inboxReads = () => paths.filter((path) => path === "/v1/me/games").length;
  const playOne = async () => {
    const { id } = await ok(bot.post("/v1/games", { ...SHORT, rules: { pointsToWin: 2 } }));
    await expect.poll(endedIds).toContain(id);
  };
  await playOne();
  const before = inboxReads();
  await playOne();
  expect([before > 0, inboxReads()]).toEqual([true, before]);
});

test.each(Object.keys(WAYS))(
  "by %s, it accepts and declines invitations, and hears of a cancelled game",
  async (way) => {
    const [bot, host] = await Promise.all([signUp(service.url, "North", { bot: true }), signUp(service.url, "East")]);
    const invite = (title) => ok(host.post("/v1/games", { seats: 3, visibility: "private", guests: [bot.id], title }));
    const welcome = await invite("Welcome");
    const asked = [];
    const onInvitation = async ({ title }) => asked.push(title) && title === "Welcome";
    const { endings } = run(bot, BOTS.normal, { onInvitation }, WAYS[way]);
    const unwelcome = await invite("Unwelcome");

    const seatIn = (game) => async () => (await ok(host.get(`/v1/games/${game.id}`))).seats[1];
    await expect.poll(seatIn(welcome)).toMatchObject({ playerId: bot.id });
    await expect.poll(seatIn(unwelcome)).toMatchObject({ playerId: null, heldFor: null });
    await ok(host.post(`/v1/games/${welcome.id}/resign`));
    await expect.poll(() => endings).toMatchObject([{ id: welcome.id, status: "abandoned" }]);
    expect(asked.sort()).toEqual(["Unwelcome", "Welcome"]);
  },
);

test("it takes its seat back from a stand-in", async () => {
  const manual = await manualService();
  const game = await table(manual.url, { seed: "try", turnSeconds: 60 });
  const view = () => ok(game.host.get(game.path));
  for (let now = await view(); !now.seats[0].standIn; now = await view()) {
    await manual.settle();
    travelTo(now.turn.deadline);
    await manual.settle();
  }
  vi.useRealTimers();
  run(game.host, BOTS.normal, {}, WAYS.polling);
  await expect.poll(async () => (await view()).seats[0].standIn).toBe(false);
  expect((await allItems(game.host, `${game.path}/events`)).map(({ type }) => type)).toContain("playerReturned");
});

test("a fault of the strategy ends the bot, or goes to onError while the other games go on", async () => {
  const bot = await signUp(service.url, "North", { bot: true });
  const [faulty, sound] = [await ok(bot.post("/v1/games", SHORT)), await ok(bot.post("/v1/games", SHORT))];
  const choose = (input) => (input.view.id === faulty.id ? { type: "shrug" } : BOTS.normal(input));
  const client = createClient({ baseUrl: service.url, token: bot.token });
  await expect(client.play(choose)).rejects.toMatchObject({ code: "invalid-request" });

  const faults = new Set();
  run(bot, choose, { onError: (error, gameId) => faults.add(`${gameId} ${error.code}`) });
  await expect.poll(async () => (await ok(bot.get(`/v1/games/${sound.id}`))).status).toBe("finished");
  await expect.poll(() => [...faults]).toEqual([`${faulty.id} invalid-request`]);
});

test.each(Object.keys(WAYS))("by %s, a turn at which the strategy failed is tried again", async (way) => {
  const bot = await signUp(service.url, "North", { bot: true });
  const { id } = await ok(bot.post("/v1/games", SHORT));
  await service.idle();
  const faults = [];
  function choose(input) {
    if (faults.length < 3) throw new Error("Not now");
    return BOTS.normal(input);
  }
  const { endedIds } = run(bot, choose, { onError: ({ message }) => faults.push(message) }, WAYS[way]);
  await expect.poll(endedIds).toEqual([id]);
  expect(faults).toEqual(["Not now", "Not now", "Not now"]);
});

test.each(Object.keys(WAYS))("by %s, it plays on after its server has restarted", async (way) => {
  const PORT = await reservePort();
  let instance = await startInstance(service.store, { PORT });
  onTestFinished(() => instance.close());
  const bot = await signUp(instance.url, "North", { bot: true });
  const { id } = await ok(bot.post("/v1/games", SHORT));
  let turns = 0;
  async function choose(input) {
    if (++turns === 1) {
      await instance.close();
      instance = await startInstance(service.store, { PORT });
    }
    return BOTS.normal(input);
  }
  await expect.poll(run(bot, choose, {}, WAYS[way]).endedIds).toEqual([id]);
  expect(turns).toBeGreaterThan(1);
});

test("a revoked token ends it with the reason", async () => {
  const bot = await signUp(service.url, "North", { bot: true });
  const { id, token } = await ok(bot.post("/v1/me/tokens", { name: "Bot", scopes: ["play"] }));
  const game = await ok(bot.post("/v1/games", SHORT));
  let revoking;
  const onEnd = () => {
    revoking = ok(bot.delete(`/v1/me/tokens/${id}`));
  };
  const playing = createClient({ baseUrl: service.url, token }).play(BOTS.normal, { onEnd });
  await expect(playing).rejects.toMatchObject({ code: "unauthenticated" });
  await revoking;
  expect((await ok(bot.get(`/v1/games/${game.id}`))).status).toBe("finished");
});
