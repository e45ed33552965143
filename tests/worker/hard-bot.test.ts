import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { createThread } from "../../cli/threads/thread.ts";
import { redact } from "../../domain/views/redact.ts";
import { view } from "../../domain/views/view.ts";
import { gameLog } from "../../functions/games/log/game-log.ts";
import { think } from "../../functions/play/worker/think.ts";
import { ok, onTurn, playMoves, table } from "../support/api.ts";
import { runJob, workerOf } from "../support/jobs.ts";
import { manualService } from "../support/manual-service.ts";
import { launchServer, scratchFolder } from "../support/process.ts";
import { useService } from "../support/service.ts";

const service = useService();
const HARD = { bots: ["hard", "hard"], seed: "search" };

/** Plays the host's moves until a bot is on turn. */
async function botOnTurn(url) {
  const game = await table(url, HARD);
  while ((await ok(game.host.get(game.path))).turn.seat === 0) await playMoves(game, 1);
  return game;
}

test("the search is a job of its own, sees only what its seat saw, and duplicates make one move", async () => {
  const { url, services, coldServices, sent, wake } = await manualService();
  const { id, host } = await botOnTurn(url);
  const stored = await gameLog(services).load(id);
  const { version, moves, turn } = stored.game;
  await wake(id);
  const wakeUp = sent.find(({ job }) => job.type === "bot");
  expect(wakeUp.job).toEqual({ type: "bot", gameId: id, version, owner: host.id });
  expect((await gameLog(services).load(id)).game.version).toBe(version);

  const thinkApart = vi.fn(think);
  const workers = [coldServices(), services].map((own) => workerOf(own, { think: thinkApart }));
  await Promise.all(workers.map((worker) => worker.runJob(wakeUp)));
  await workers[1].runJob(wakeUp);
  expect((await gameLog(services).load(id)).game.moves).toBe(moves + 1);
  const events = (await gameLog(services).eventsAfter(stored, 0)).slice(2).map((event) => redact(event, turn.seat));
  expect([events[0].type, events.at(-1).version]).toEqual(["roundDealt", version]);
  expect(thinkApart).toHaveBeenCalledWith({ level: "hard", view: view(stored.game, turn.seat), events });
});

test("the sweep sends a lost message again", async () => {
  const { url, services, sent, wake } = await manualService();
  await wake((await botOnTurn(url)).id);
  const lost = sent.splice(0).find(({ job }) => job.type === "bot");
  await runJob(services, { job: { type: "sweep" } });
  expect(sent).toContainEqual(lost);
});

test("a player finishes a game against bots of every level", async () => {
  vi.spyOn(service.thinker, "ask").mockImplementation(async (question) => think(question));
  const game = await table(service.url, { seats: 4, bots: ["easy", "normal", "hard"], rules: { pointsToWin: 1 } });
  await playMoves(game);
  expect((await ok(service.anyone.get(game.path))).status).toBe("finished");
});

test("other games go on while bots think", async () => {
  const thinkApart = service.thinker.ask;
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const spy = vi.spyOn(service.thinker, "ask").mockImplementation((question) => held.then(() => thinkApart(question)));
  onTestFinished(() => release());
  const slow = await Promise.all(Array.from({ length: 5 }, () => botOnTurn(service.url)));
  await expect.poll(() => spy.mock.calls.length).toBeGreaterThan(0);
  expect(await playMoves(await table(service.url, { bots: ["easy", "normal"], seed: "search" }), 3)).toHaveLength(3);
  release();
  for (const game of slow) expect(await onTurn(game)).not.toBeNull();
});

test("a thread that died starts again", async () => {
  const { url, services } = await manualService();
  const { game } = await gameLog(services).load((await botOnTurn(url)).id);
  const thread = createThread("think");
  onTestFinished(thread.stop);
  await expect(thread.ask({ level: "normal", view: view(game, null), events: [] })).rejects.toThrow("not on turn");
  const seen = view(game, game.turn.seat);
  expect(seen.you.legalMoves).toContainEqual(await thread.ask({ level: "normal", view: seen, events: [] }));
});

test("the built server finds its thread", async () => {
  const { url } = await launchServer({
    HELP_DATA_DIR: join(scratchFolder(), "data"),
    HELP_DYNAMODB_ENDPOINT: undefined,
  });
  expect(await playMoves(await table(url, HARD), 2)).toHaveLength(2);
});
