// Time in which the site could not take a move does not count, and a wrong clock holds up no game.
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../cli/server/serve.ts";
import { createClient } from "../../client/index.ts";
import { SWEEP } from "../../functions/platform/jobs/sweep.ts";
import { RELEASES, verifyWithRelease } from "../release/last-release.ts";
import { allItems, apiAt, ok, onTurn, outcome, playMoves, table, via } from "../support/api.ts";
import { runJob } from "../support/jobs.ts";
import { reservePort } from "../support/loopback.ts";
import { useMailServer } from "../support/mail-server.ts";
import { manualService, travelTo } from "../support/manual-service.ts";
import { scratchFolder } from "../support/process.ts";
import { hook } from "../support/receiver.ts";
import { openSocket } from "../support/socket.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const START = Date.parse("2027-01-11T12:00:00Z");
const GAME = { seed: "clocks", rules: { pointsToWin: 1 } };
const mail = useMailServer();

const timeAt = (ms) => new Date(ms).toISOString();
const viewOf = (game) => ok(game.host.get(game.path));
const deadlineOf = async (game) => Date.parse((await viewOf(game)).turn.deadline);
const timeoutsOf = async (game) =>
  (await allItems(game.host, `${game.path}/events`)).filter(({ type }) => type === "clockExpired").length;

/** A server on a data folder, as the command runs it. Its date stands still until the test moves it. */
async function machine(env = {}) {
  travelTo(START);
  const settings = { HELP_DATA_DIR: scratchFolder(), HELP_LOG_LEVEL: "off", HELP_ALLOW_LOOPBACK: "on", ...env };
  const PORT = await reservePort();
  let server = await serve({ ...settings, PORT });
  onTestFinished(() => server.close());
  const warnings = [];
  server.services.logger.warn = (message, fields) => warnings.push({ message, ...fields });

  async function work() {
    await server.services.uptime.pulse();
    await server.idle();
    await server.tick();
    await server.idle();
  }

  return {
    ...{ url: server.url, warnings, work },

    /** Time passes while the server runs: it feels its pulse on the way, and leaves signs of life. */
    async runUntil(time) {
      await server.idle();
      for (let beats = 1; Date.now() < time; beats++) {
        travelTo(Math.min(time, Date.now() + 4000));
        await server.services.uptime.pulse();
        if (beats % 300 === 0) await server.services.uptime.save();
      }
      await work();
    },

    async leapTo(time) {
      await server.idle();
      travelTo(time);
      await work();
    },

    async restartAt(time) {
      await server.close();
      travelTo(time);
      server = await serve({ ...settings, PORT });
      await work();
    },
  };
}

/** The clock moves at `deadline`, and not before. */
async function expectTimeoutAt(site, game, deadline) {
  const before = await timeoutsOf(game);
  expect(await deadlineOf(game)).toBe(deadline);
  await site.runUntil(deadline - 1);
  expect(await timeoutsOf(game)).toBe(before);
  await site.runUntil(deadline);
  expect(await timeoutsOf(game)).toBe(before + 1);
}

async function expectToVerify(game) {
  await playMoves(game);
  const document = await ok(game.host.get(`${game.path}/export`));
  for (const release of RELEASES) expect(await verifyWithRelease(release, document)).toEqual({ verdict: "sound" });
}

test("after days of downtime a player has the time that was left, in the view, the inbox and every notice", async () => {
  const site = await machine(mail.env);
  const game = await table(site.url, { ...GAME, turnSeconds: 3600 });
  const { player } = await onTurn(game);
  const webhook = await hook(player, { events: ["game.reminder"] });
  await mail.confirm(player, "back@example.org", site.work);
  await site.runUntil(START + 20 * MINUTE);
  mail.take("back@example.org");

  const back = Date.now() + 3 * DAY;
  await site.restartAt(back);
  const deadline = back + 40 * MINUTE;
  expect((await ok(player.get("/v1/me/games"))).items).toMatchObject([{ deadline: timeAt(deadline) }]);
  await site.runUntil(deadline - 15 * MINUTE - 1);
  expect(webhook.received()).toEqual([]);
  await site.runUntil(deadline - 15 * MINUTE);
  expect(webhook.received()).toMatchObject([{ data: { deadline: timeAt(deadline) } }]);
  expect((await mail.next("back@example.org")).text).toMatch(/Thursday.*13:00/);
  await expectTimeoutAt(site, game, deadline);
  await expectToVerify(game);
});

test("outages add up, and one that is over takes nothing from a later step or adds to it", async () => {
  const site = await machine();
  const game = await table(site.url, { ...GAME, turnSeconds: 600 });
  for (let count = 0; count < 3; count++) {
    await site.runUntil(Date.now() + MINUTE);
    await site.restartAt(Date.now() + HOUR);
  }
  expect(await deadlineOf(game)).toBe(Date.now() + 7 * MINUTE);
  await playMoves(game, 1);
  await expectTimeoutAt(site, game, Date.now() + 10 * MINUTE);
});

test("more outages than the row holds take back no time", async () => {
  const site = await machine();
  const game = await table(site.url, { ...GAME, turnSeconds: 600 });
  for (let count = 0; count < 60; count++) {
    await site.runUntil(Date.now() + 1000);
    await site.leapTo(Date.now() + HOUR);
  }
  // The oldest twelve, with the time before the first start, have become one. The seconds between them come back too.
  expect(await deadlineOf(game)).toBe(Date.now() + 551_000);
});

test("on a machine that stalls again and again, a turn gets back only the stalls, and so it runs out", async () => {
  const site = await machine();
  const game = await table(site.url, { ...GAME, turnSeconds: 1500 });
  for (let count = 0; count < 70; count++) {
    await site.runUntil(Date.now() + 20_000);
    await site.leapTo(Date.now() + 6000);
  }
  await expectTimeoutAt(site, game, Date.now() + 100_000);
});

test("after a freeze the new deadline reaches a socket, a poll with the old tag, and the typed client", async () => {
  const site = await machine();
  const game = await table(site.url, { ...GAME, turnSeconds: 20 });
  const { player, view } = await onTurn(game);
  const tag = (await player.get(game.path)).headers.get("etag");
  const socket = await openSocket(site.url);
  for (const topic of [`game:${game.id}`, "inbox"]) await socket.subscribe(topic, player);
  const watcher = createClient({ baseUrl: site.url, token: player.token }).watchGame(game.id);
  onTestFinished(() => watcher.return());
  await watcher.next();

  await site.runUntil(START + 3000);
  await site.leapTo(START + 28_000);
  const turn = { deadline: timeAt(START + 45_000) };
  expect(await socket.next({ topic: `game:${game.id}` })).not.toHaveProperty("version");
  await socket.next({ topic: "inbox", type: "changed" });
  expect((await player.get(game.path, { "if-none-match": tag })).body).toMatchObject({ turn });
  expect((await watcher.next()).value).toMatchObject({ version: view.version, turn, events: [] });
  await expectTimeoutAt(site, game, START + 45_000);
});

test("when the clock is set back an hour, a hard bot moves and the clocks run", async () => {
  const site = await machine();
  const game = await table(site.url, { ...GAME, turnSeconds: 20 });
  const withBots = await table(site.url, { ...GAME, bots: ["hard", "hard"] });
  await onTurn(withBots);
  await site.leapTo(START - HOUR);
  expect(site.warnings).toMatchObject([{ message: "clock jumped" }]);
  expect(site.warnings[0].seconds).toBeLessThanOrEqual(-3600);

  const [{ moves }] = await playMoves(withBots, 1);
  await site.work();
  expect((await viewOf(withBots)).moves).toBeGreaterThan(moves);
  await expectTimeoutAt(site, game, START - HOUR + 20_000);
  await expectTimeoutAt(site, game, START - HOUR + 40_000);
  await expectToVerify(game);
});

test.each(["leapTo", "restartAt"])("a clock that is a year ahead for one move ends nothing (%s)", async (setClock) => {
  const site = await machine();
  const waiting = await table(site.url, {}, 1);
  const [idle, moved] = [
    await table(site.url, { ...GAME, turnSeconds: 600 }),
    await table(site.url, { ...GAME, turnSeconds: 60 }),
  ];
  await site[setClock](START + 365 * DAY);
  await playMoves(moved, 1);
  const opened = await table(site.url, {}, 1);
  await site[setClock](START + 10_000);

  const { player } = await onTurn(moved);
  expect((await ok(player.get("/v1/me/games"))).items).toMatchObject([{ deadline: timeAt(START + 70_000) }]);
  await expectTimeoutAt(site, moved, START + 70_000);
  await site.runUntil(START + 80_000);
  const [{ turn }] = await playMoves(moved, 1);
  expect(turn.deadline).toBe(timeAt(START + 140_000));
  await expectTimeoutAt(site, moved, START + 140_000);
  await expectToVerify(moved);
  await expectTimeoutAt(site, idle, START + 610_000);
  for (const game of [waiting, opened]) expect((await viewOf(game)).status).toBe("waiting");
});

/** The parts of AWS: no pulse, a sweep now and then, and instances that come and go. */
async function cloud(turnSeconds) {
  travelTo(START);
  const service = await manualService({ dynamo: true });
  const game = await table(service.url, { ...GAME, turnSeconds });
  await service.settle();
  await runJob(service.services, SWEEP);
  return { service, game };
}

test("on AWS, a long silence of the sweep is an outage, which the first worker to come back sees", async () => {
  const { service, game } = await cloud(600);
  travelTo(START + HOUR);
  await service.wake(game.id, service.coldServices());
  expect(await viewOf(game)).toMatchObject({ moves: 0, turn: { deadline: timeAt(START + 70 * MINUTE) } });
  travelTo(START + 70 * MINUTE);
  await service.settle();
  expect(await timeoutsOf(game)).toBe(1);
});

test("on AWS, the time in which the store refused moves is given back, and fails the health check", async () => {
  const { service, game } = await cloud(60);
  const { player, request } = await onTurn(game);
  travelTo(START + 20_000);
  service.proxy.fault = ({ input }) => input.Item && "throttle";
  expect(await outcome(via(player, service.url).post(`${game.path}/moves`, request))).toBe("503 unavailable");
  expect(await outcome(apiAt(service.url).get("/healthz"))).toBe("503 unavailable");

  travelTo(START + 120_000);
  service.proxy.fault = () => undefined;
  expect(await outcome(apiAt(service.url).get("/healthz"))).toBe("200");
  await service.wake(game.id, service.coldServices());
  expect(await viewOf(game)).toMatchObject({ moves: 0, turn: { deadline: timeAt(START + 160_000) } });
});

test.each([0, MINUTE])("on AWS, an instance that idles after %i ms of faults gives back only those", async (lasted) => {
  const { service, game } = await cloud(7200);
  const { player, request } = await onTurn(game);
  service.proxy.fault = ({ input }) => input.Item && "throttle";
  for (const time of new Set([START, START + lasted])) {
    travelTo(time);
    expect(await outcome(via(player, service.url).post(`${game.path}/moves`, request))).toBe("503 unavailable");
  }
  service.proxy.fault = () => undefined;
  for (let minutes = 10; minutes < 60; minutes += 10) {
    travelTo(START + minutes * MINUTE);
    await runJob(service.coldServices(), SWEEP);
  }
  travelTo(START + 55 * MINUTE);
  expect(await deadlineOf(game)).toBe(START + 2 * HOUR + lasted);
});

test("instances that know an older list of outages add nothing to it, and the list stays short", async () => {
  travelTo(START);
  const { services, coldServices } = await manualService();
  const instances = [services, coldServices()];
  await services.uptime.save();
  for (let count = 0; count < 70; count++) {
    travelTo(Date.now() + 20 * MINUTE);
    await instances[count % 2].uptime.save();
    travelTo(Date.now() + 6000);
    await instances[count % 2].uptime.noteReturn();
  }
  for (const { uptime } of instances) {
    const outages = await uptime.outages({ mayBeStale: false });
    expect(outages).toHaveLength(50);
    expect(outages.reduce((sum, { from, to }) => sum + to - from, 0)).toBe(70 * 6000);
  }
});
