// Live updates on the real bundles. The stand-ins refuse every call that the stack's roles do not allow.
import { expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../client/index.ts";
import { CAPS } from "../../functions/service.ts";
import { ok, playMoves, signUp, table } from "../support/api.ts";
import { travelTo } from "../support/manual-service.ts";
import { openSocket } from "../support/socket.ts";
import { changeRecord, deploy } from "./deployment.ts";
import { startGateway } from "./gateway.ts";
import { grantsOf, socketGrantOf } from "./grants.ts";
import { propertiesOf, synthesized, uploadedAssets } from "./synthesize.ts";

const assets = await uploadedAssets();
const { template } = await synthesized();

async function deployUnderRoles(settings = {}) {
  const service = await deploy(assets, settings);
  const { sockets, tables, worker } = service;
  const store = service.openStore();
  sockets.lambda = service.coldApi();
  const grants = { api: grantsOf(assets.resources, "Api"), worker: grantsOf(assets.resources, "Worker") };
  const denied = [];
  const allows = (caller, grant) => grants[caller].includes(grant) || !denied.push(`${caller}: ${grant}`);
  sockets.fault = (call) => (allows(call.caller, socketGrantOf(call)) ? undefined : 403);
  for (const [caller, proxy] of Object.entries({ api: service.apiProxy, worker: service.proxy })) {
    proxy.fault = ({ action, input }) => {
      const name = input.TableName ?? Object.keys(input.RequestItems)[0];
      const grant = `${name === tables.log ? "TablesLog" : "TablesState"}.Arn dynamodb:${action}`;
      return allows(caller, grant) ? undefined : "denied";
    };
  }
  onTestFinished(() => expect(denied).toEqual([]));

  return {
    ...service,
    store,
    url: await startGateway(service.api, sockets),
    /** Plays the log's stream. */
    async wake({ id }) {
      expect(await worker.invoke({ Records: [changeRecord(id, 1)] })).toEqual({ batchItemFailures: [] });
    },
    async liveRows() {
      await sockets.idle();
      const rows = [];
      for await (const row of store.scan("state")) if (row.pk.startsWith("live#")) rows.push(row);
      return rows;
    },
  };
}

test("the worker hints at moves and turns, the API at chat, and a revoked token hears no more", async () => {
  const { url, sockets, wake, liveRows, apiProxy } = await deployUnderRoles();
  const game = await table(url, { seed: "try", visibility: "private" });
  await wake(game);
  const second = game.players[1];
  const [gameTopic, chatTopic] = [`game:${game.id}`, `chat:${game.id}`];
  const socket = await openSocket(sockets.url);
  expect(await socket.subscribe(gameTopic)).toBe("not-found");
  for (const topic of [gameTopic, chatTopic, "inbox"]) expect(await socket.subscribe(topic, second)).toBe("subscribed");
  socket.send("nonsense");
  expect(await socket.next()).toMatchObject({ type: "refused", code: "invalid-request" });
  expect(JSON.stringify(await liveRows())).not.toContain(second.token.slice(-32));

  apiProxy.calls.length = 0;
  const [{ version }] = await playMoves(game, 1);
  expect(JSON.stringify(apiProxy.calls)).not.toContain("live#");
  await wake(game);
  expect(await socket.next({ topic: gameTopic })).toEqual({
    type: "changed",
    topic: gameTopic,
    gameId: game.id,
    version,
  });
  expect(await socket.next({ topic: "inbox" })).toEqual({ type: "changed", topic: "inbox", gameId: game.id });
  await ok(game.host.post(`${game.path}/chat`, { text: "Hello" }));
  expect(await socket.next()).toEqual({ type: "changed", topic: chatTopic, gameId: game.id });

  // A function may trust its last read of a token for 4 seconds. The two that send hints have not read this one.
  const { token, id } = await ok(second.post("/v1/me/tokens", { name: "Spare", scopes: ["play"] }));
  for (const topic of [gameTopic, chatTopic]) await socket.subscribe(topic, { token });
  await ok(second.delete(`/v1/me/tokens/${id}`));
  await playMoves(game, 1);
  await wake(game);
  expect(await socket.next({ topic: gameTopic })).toMatchObject({ type: "refused", code: "unauthenticated" });
  await ok(game.host.post(`${game.path}/chat`, { text: "Gone?" }));
  expect(await socket.next({ topic: chatTopic })).toMatchObject({ type: "refused", code: "unauthenticated" });

  await sockets.cutAll();
  expect(await liveRows()).toEqual([]);
});

test("after a lost $disconnect the rows expire, a 410 deletes them sooner, and no fault holds up the game", async () => {
  const { url, sockets, wake, liveRows, store, worker } = await deployUnderRoles();
  const game = await table(url);
  await wake(game);
  const topic = `game:${game.id}`;
  async function vanish() {
    await (await openSocket(sockets.url)).subscribe(topic);
    sockets.losesDisconnects = true;
    await sockets.cutAll();
    sockets.calls.length = 0;
  }
  const move = () => playMoves(game, 1).then(() => wake(game));

  await vanish();
  const rows = await liveRows();
  expect(rows.map(({ ttl }) => Math.round((ttl - Date.now() / 1000) / 3600))).toEqual([2, 2, 2, 2]);
  await move();
  expect([sockets.calls.map(({ status }) => status), await liveRows()]).toEqual([[410], []]);

  // Two hours on, DynamoDB has not got round to deleting them.
  await vanish();
  for (const row of await liveRows()) await store.put("state", { ...row, ttl: row.ttl - 2 * 3600 - 120 });
  await move();
  expect(sockets.calls).toEqual([]);

  const [unlucky, lucky] = [await openSocket(sockets.url), await openSocket(sockets.url)];
  for (const socket of [unlucky, lucky]) await socket.subscribe(topic);
  const { resource } = sockets.calls[0];
  sockets.fault = (call) => (call.resource === resource ? 429 : undefined);
  await move();
  await lucky.next({ type: "changed" });
  // The function's output may arrive after its answer.
  const errors = () => worker.lines().filter(({ level }) => level === "error");
  await expect.poll(errors).toMatchObject([{ message: "socket not reached" }]);
  sockets.fault = () => undefined;
  await move();
  await unlucky.next({ type: "changed" });
});

test("the typed client carries on after the two-hour cut, with every event once", async () => {
  const { url, sockets, wake, liveRows } = await deployUnderRoles();
  const game = await table(url);
  await wake(game);
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  // `getLive` would name the public address, which is not on this machine.
  const local = async (request) => (request.url.endsWith("/v1/live") ? Response.error() : fetch(request));
  const watcher = createClient({ baseUrl: url, live: true, fetch: local }).watchGame(game.id, {
    signal: controller.signal,
  });
  const versions = [(await watcher.next()).value.version];
  const subscriptions = () => sockets.calls.length;

  for (const cuts of [0, 1]) {
    await vi.waitUntil(() => subscriptions() > 0, { timeout: 20_000 });
    const [{ value }] = await Promise.all([watcher.next(), playMoves(game, 1).then(() => wake(game))]);
    versions.push(...value.events.map(({ version }) => version));
    expect(value.moves).toBe(cuts + 1);
    expect(sockets.calls.at(-1)).toMatchObject({ caller: "worker", status: 200 });
    expect(await liveRows()).toHaveLength(4);
    sockets.calls.length = 0;
    await sockets.cutAll();
  }
  expect(versions).toEqual(versions.map((_, index) => versions[0] + index));
});

test("an address is known through CloudFront, and has a limit of sockets and messages", async () => {
  const { url, sockets, liveRows, store } = await deployUnderRoles({
    HELP_ORIGIN_SECRET: "secret",
    HELP_LIMITS: "socketMessagesPerMinute=5",
  });
  const viewer = (address) => ({ headers: { "Help-Origin-Secret": "secret", "CloudFront-Viewer-Address": address } });
  const socket = await openSocket(sockets.url, viewer("198.51.100.1:4711"));
  const row = (await liveRows()).find(({ pk }) => pk.startsWith("live#network"));
  const others = Array.from({ length: CAPS.socketsPerAddress.most - 1 }, (_, sk) => ({ ...row, sk: String(sk) }));
  await store.writeMany("state", others, []);
  await expect(openSocket(sockets.url, viewer("198.51.100.1:4712"))).rejects.toThrow("409");
  await openSocket(sockets.url, viewer("198.51.100.2:4711"));

  await socket.subscribe("inbox", await signUp(url));
  for (let sent = 0; sent < 12; sent++) socket.send({ type: "ping" });
  await socket.closed;
  expect(socket.messages).toContainEqual(expect.objectContaining({ type: "refused", code: "rate-limited" }));
});

test("an address's sockets end once its work points are used up, and its players play on", async () => {
  // The day must not end during the test.
  travelTo(Date.now());
  const { url, sockets, wake } = await deployUnderRoles({ HELP_LIMITS: "workPerDay=150" });
  const game = await table(url);
  await wake(game);
  const topic = `game:${game.id}`;
  const [watcher, spender] = [await openSocket(sockets.url), await openSocket(sockets.url)];
  await watcher.subscribe(topic);
  // Two connections and 27 subscriptions of five points each leave enough for three hints.
  for (let count = 1; count < 27; count++) expect(await spender.subscribe("lobby")).toBe("subscribed");
  // The worker must find all those points in the store.
  await sockets.idle();
  const heard = [];
  while (heard.length < 4) {
    await playMoves(game, 1).then(() => wake(game));
    const { type, code } = await watcher.next({ topic });
    heard.push(code ?? type);
  }
  expect(heard).toEqual(["changed", "changed", "changed", "rate-limited"]);
  // The API learns of the worker's count when it next shares its own.
  await spender.subscribe("lobby");
  await expect(openSocket(sockets.url)).rejects.toThrow("429");
});

test("the WebSocket API lies behind the site's domain, under its stage's name", () => {
  const [{ DistributionConfig: config }] = propertiesOf(template, "CloudFront::Distribution");
  const [live, api] = ["/live", "/v1/*"].map((path) => config.CacheBehaviors.find((one) => one.PathPattern === path));
  const originOf = ({ TargetOriginId }) => config.Origins.find(({ Id }) => Id === TargetOriginId);
  expect(live).toMatchObject({ CachePolicyId: api.CachePolicyId, OriginRequestPolicyId: api.OriginRequestPolicyId });
  expect(JSON.stringify(originOf(live).DomainName)).toMatch(/SocketsApi.*execute-api/);
  expect(originOf(live).OriginCustomHeaders).toEqual(originOf(api).OriginCustomHeaders);

  const ours = (type) =>
    propertiesOf(template, `ApiGatewayV2::${type}`).filter(({ ApiId }) => /^Sockets/.test(ApiId.Ref));
  expect(ours("Route").map(({ RouteKey }) => RouteKey)).toEqual(["$connect", "$disconnect", "$default"]);
  // An access log would need a role for the whole account.
  expect(ours("Stage")).toEqual([
    {
      ApiId: expect.anything(),
      StageName: "live",
      AutoDeploy: true,
      DefaultRouteSettings: { ThrottlingRateLimit: 200, ThrottlingBurstLimit: 400 },
    },
  ]);
  const permissions = propertiesOf(template, "Lambda::Permission").map(({ SourceArn }) => JSON.stringify(SourceArn));
  expect(permissions.filter((arn) => arn.includes("SocketsApi"))).toHaveLength(3);
});
