import { beforeAll, describe, expect, it } from "vitest";
import { verify } from "../../domain/history/verify.ts";
import { LOG_ITEM_CHANGED } from "../../functions/platform/jobs/queue.ts";
import { travelTo } from "../support/manual-service.ts";
import { changeRecord, deploy, messageRecord } from "./deployment.ts";
import { uploadedAssets } from "./synthesize.ts";

let assets;
beforeAll(async () => {
  assets = await uploadedAssets();
});

describe("the API asset that CDK would upload", () => {
  it("plays a whole game from API Gateway events, and logs no token", async () => {
    const { api: lambda, send } = await deploy(assets);
    const tokens: string[] = [];
    for (const name of ["Ada", "Björn", "千代"]) {
      tokens.push((await send(201, "POST", "/v1/players", { body: { name } })).token);
    }
    const options = { seats: 3, seed: "bundle", rules: { pointsToWin: 1 } };
    let game = await send(201, "POST", "/v1/games", { token: tokens[0], body: options });
    const path = `/v1/games/${game.id}`;
    for (const token of tokens.slice(1)) game = await send(200, "POST", `${path}/join`, { token });

    while (game.turn) {
      const token = tokens[game.turn.seat];
      const { version, you } = await send(200, "GET", path, { token });
      game = await send(200, "POST", `${path}/moves`, { token, body: { version, move: you.legalMoves[0] } });
    }

    expect(game.status).toBe("finished");
    expect(game.winners).not.toEqual([]);
    expect(game.winners).toEqual(game.seats.flatMap(({ score }, seat) => (score >= 1 ? [seat] : [])));
    const last = await send(200, "GET", `${path}/events?after=${game.version - 1}`);
    expect(last.items).toMatchObject([{ type: "gameEnded", winners: game.winners }]);
    expect(tokens.filter((token) => lambda.output().includes(token))).toEqual([]);
  });

  it("answers requests that `Request` would refuse with a problem document", async () => {
    const { api: lambda } = await deploy(assets);
    const answers = [
      await lambda.call("TRACE", "/v1/games"),
      await lambda.call("GET", "/v1/games/unknown", { body: {} }),
      await lambda.call("GET", "/v1/me", { token: "花\n" }),
    ];
    expect(answers.map(({ text }) => JSON.parse(text).code)).toEqual([
      "method-not-allowed",
      "not-found",
      "unauthenticated",
    ]);
  });

  it("serves the reference, whose parser is loaded on demand", async () => {
    const { api: lambda } = await deploy(assets);
    for (const path of [
      "/healthz",
      "/openapi.json",
      "/openapi.yaml",
      "/docs",
      "/.well-known/oauth-authorization-server",
    ]) {
      expect({ path, status: (await lambda.call("GET", path)).status }).toEqual({ path, status: 200 });
    }
  });
});

describe("the worker asset that CDK would upload", () => {
  const NO_FAILURES = { batchItemFailures: [] };
  const SWEEP = { job: { type: "sweep" } };
  const failures = (...ids) => ({ batchItemFailures: ids.map((itemIdentifier) => ({ itemIdentifier })) });
  const gameJob = (gameId) => ({ job: { type: "game", gameId } });
  const inserted = (...ids) => ({ Records: ids.map((id, index) => changeRecord(id, index + 1)) });
  const queued = (...bodies) => ({ Records: bodies.map((body, index) => messageRecord(body, index + 1)) });
  const timersOf = (sqs, id) => sqs.messages.filter(({ wakeUp }) => wakeUp.due && wakeUp.job.gameId === id);
  const BOTS = { bots: ["normal", "normal"], seed: "bundle" };

  async function start() {
    const service = await deploy(assets);
    const { token } = await service.send(201, "POST", "/v1/players", { body: { name: "Ada" } });
    const get = (path) => service.send(200, "GET", path, { token });
    const create = (options) => service.send(201, "POST", "/v1/games", { token, body: { seats: 3, ...options } });
    const listed = async (path) => (await get(path)).items.map(({ id }) => id).sort();

    /** Makes the host's moves until a bot is on turn. */
    async function passTurn(id) {
      let game = await get(`/v1/games/${id}`);
      while (game.turn.seat === 0) {
        const body = { version: game.version, move: game.you.legalMoves[0] };
        game = await service.send(200, "POST", `/v1/games/${id}/moves`, { token, body });
      }
      return game;
    }

    /** A game against bots with the host on turn, which the worker has seen. */
    async function hostOnTurn(turnSeconds) {
      const { id } = await create({ ...BOTS, turnSeconds });
      for (let seat; seat !== 0; ) {
        seat = (await get(`/v1/games/${id}`)).turn.seat;
        expect(await service.worker.invoke(inserted(id))).toEqual(NO_FAILURES);
      }
      return get(`/v1/games/${id}`);
    }
    return { ...service, token, get, create, listed, passTurn, hostOnTurn };
  }

  it("fills the inbox and the lobby from stream records and from messages, and logs nothing", async () => {
    const { worker, create, listed } = await start();
    const first = await create({ visibility: "public" });
    const second = await create({ visibility: "public" });

    expect(await worker.invoke(inserted(first.id, first.id))).toEqual(NO_FAILURES);
    expect(await listed("/v1/games")).toEqual([first.id]);
    expect(await worker.invoke(queued(gameJob(second.id), gameJob(first.id)))).toEqual(NO_FAILURES);
    expect(await listed("/v1/games")).toEqual([first.id, second.id].sort());
    expect(await listed("/v1/me/games")).toEqual([first.id, second.id].sort());
    expect(worker.lines()).toEqual([]);
  });

  it("plays the bots until a player is needed, in one wake-up", async () => {
    const { worker, create, get, passTurn } = await start();
    const { id } = await create({ ...BOTS, seats: 5, bots: Array(4).fill("normal") });
    const runs = [];
    for (const event of [inserted(id, id, id), queued(gameJob(id))]) {
      const { moves } = await passTurn(id);
      expect(await worker.invoke(event)).toEqual(NO_FAILURES);
      const game = await get(`/v1/games/${id}`);
      expect(game.turn.seat).toBe(0);
      runs.push(game.moves - moves);
    }
    expect(Math.max(...runs)).toBeGreaterThan(1);
  });

  it("plays a new game against bots to its end with the API's bundle, and the export verifies", async () => {
    const { worker, create, get, send, token, listed } = await start();
    const { id } = await create({ ...BOTS, rules: { pointsToWin: 1 } });
    const path = `/v1/games/${id}`;
    for (let game = await get(path); game.turn; game = await get(path)) {
      const body = { version: game.version, move: game.you.legalMoves[0] };
      if (game.turn.seat === 0) await send(200, "POST", `${path}/moves`, { token, body });
      expect(await worker.invoke(inserted(id))).toEqual(NO_FAILURES);
    }
    expect(verify(await get(`${path}/export`))).toMatchObject({ verdict: "sound", document: { status: "finished" } });
    expect(await listed("/v1/me/games?status=finished")).toEqual([id]);
  });

  it("turns a near deadline into a delayed message, and moves when that arrives", async () => {
    travelTo(Date.now());
    const { worker, sqs, get, hostOnTurn } = await start();
    const { id, moves, turn } = await hostOnTurn(5);
    expect(timersOf(sqs, id).some(({ delay }) => delay > 0 && delay <= 5)).toBe(true);

    // Only the queue wakes the worker from here on.
    async function movesAt(time) {
      travelTo(time);
      for (let arrived = sqs.receive(); arrived.length > 0; arrived = sqs.receive()) {
        await worker.invoke(queued(...arrived));
      }
      return (await get(`/v1/games/${id}`)).moves;
    }
    expect(await movesAt(Date.parse(turn.deadline) - 1)).toBe(moves);
    // A message's delay is in whole seconds.
    expect(await movesAt(Date.parse(turn.deadline) + 1000)).toBeGreaterThan(moves);
    expect(worker.lines()).toEqual([]);
  });

  it("queues a lost timer again at the sweep, but not a far one", async () => {
    const { worker, sqs, hostOnTurn } = await start();
    const near = await hostOnTurn(600);
    const far = await hostOnTurn(86_400);
    sqs.messages.length = 0;

    expect(await worker.invoke(SWEEP)).toEqual(NO_FAILURES);
    expect(timersOf(sqs, near.id).filter(({ delay }) => delay > 60)).not.toEqual([]);
    expect(timersOf(sqs, far.id).filter(({ delay }) => delay > 60)).toEqual([]);
  });

  it("fails a malformed record alone, and skips a job that it does not know", async () => {
    const { worker, create, listed } = await start();
    const ids = [(await create()).id, (await create()).id];

    const messages = queued("{", gameJob(ids[0]), { job: { type: "unknown" } });
    expect(await worker.invoke(messages)).toEqual(failures("message-1"));
    expect(await worker.invoke(inserted(ids[1], undefined))).toEqual(NO_FAILURES);
    await expect
      .poll(() => worker.lines().map(({ message }) => message))
      .toEqual(["record failed", "job skipped", "job skipped"]);
    expect(await listed("/v1/me/games")).toEqual(ids.sort());
  });

  it("hands only the game that the store fails to the queue, and logs the request id and a readable stack", async () => {
    const { worker, proxy, sqs, create, listed } = await start();
    const [good, bad] = [(await create()).id, (await create()).id];
    proxy.fault = ({ input }) => (JSON.stringify(input).includes(bad) ? "error" : undefined);

    expect(await worker.invoke(inserted(good, bad, good, bad))).toEqual(NO_FAILURES);
    expect(await worker.invoke(queued({ ...gameJob(bad), failures: 1 }, gameJob(good)))).toEqual(NO_FAILURES);
    expect(await listed("/v1/me/games")).toEqual([good]);
    expect(sqs.messages.filter(({ wakeUp }) => wakeUp.failures)).toMatchObject([
      { wakeUp: { ...gameJob(bad), failures: 1 }, delay: 1 },
      { wakeUp: { ...gameJob(bad), failures: 2 }, delay: 5 },
    ]);
    const line = {
      ...{ level: "error", message: "job failed", job: expect.stringContaining(bad), requestId: expect.any(String) },
      error: expect.stringMatching(/at async followGame \(.*\.mjs:\d+/),
    };
    await expect.poll(worker.lines).toMatchObject([line, line]);

    expect(await worker.invoke(queued({ ...gameJob(bad), failures: 5 }))).toEqual(NO_FAILURES);
    expect(sqs.deadLetters).toEqual([gameJob(bad)]);

    proxy.fault = () => undefined;
    expect(await worker.invoke(inserted(bad))).toEqual(NO_FAILURES);
    expect(await listed("/v1/me/games")).toEqual([good, bad].sort());

    // Without the queue, Lambda must try again from the game's first record.
    proxy.fault = ({ input }) => (JSON.stringify(input).includes(bad) ? "error" : undefined);
    sqs.close();
    expect(await worker.invoke(inserted(good, bad, good, bad))).toEqual(failures("200"));
  });

  it("lets no slow job delay another", async () => {
    const { worker, proxy, create, listed } = await start();
    const [slow, quick] = [(await create()).id, (await create()).id];
    let release;
    const held = new Promise((resolve) => {
      release = resolve;
    });
    proxy.fault = ({ input }) => (JSON.stringify(input).includes(slow) ? held : undefined);

    const batch = worker.invoke(queued(gameJob(slow), gameJob(quick)));
    await expect.poll(() => listed("/v1/me/games")).toEqual([quick]);
    release();
    expect(await batch).toEqual(NO_FAILURES);
  });

  it("throws when a sweep fails", async () => {
    const { worker, proxy } = await start();
    proxy.fault = () => "error";
    expect(await worker.invoke(SWEEP)).toEqual({ errorMessage: "The scheduled job failed" });
  });

  it("logs the line that the alarm counts when a log item is overwritten or deleted", async () => {
    const { worker, create } = await start();
    const { id } = await create();
    const Records = ["INSERT", "MODIFY", "REMOVE"].map((name, index) => changeRecord(id, index + 1, name));

    expect(await worker.invoke({ Records })).toEqual(NO_FAILURES);
    await expect.poll(worker.lines).toMatchObject([
      { level: "error", message: LOG_ITEM_CHANGED, gameId: id, version: "2", error: "MODIFY" },
      { level: "error", message: LOG_ITEM_CHANGED, gameId: id, version: "3", error: "REMOVE" },
    ]);
  });
});
