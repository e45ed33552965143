// Compares the calls that each bundle makes with what its role allows, in both directions.
import { expect, test } from "vitest";
import { AFTER_OUTAGE } from "../../functions/platform/jobs/uptime.ts";
import { jobHandlers } from "../../functions/service.ts";
import { createWorld } from "../faults/fuzz-world.ts";
import { apiAt, ok, playMoves, table } from "../support/api.ts";
import { operations } from "../support/contract.ts";
import { useMailServer } from "../support/mail-server.ts";
import { WITH_OPERATOR } from "../support/operator.ts";
import { hook, startReceiver } from "../support/receiver.ts";
import { openSocket } from "../support/socket.ts";
import { changeRecord, deploy, messageRecord } from "./deployment.ts";
import { startGateway } from "./gateway.ts";
import { distinct, grantsOf, socketGrantOf } from "./grants.ts";
import { uploadedAssets } from "./synthesize.ts";

/** Lambda itself makes these calls under the worker's role, to feed it from the stream and the queue. */
const EVENT_SOURCES = [
  "* dynamodb:ListStreams",
  ...["DescribeStream", "GetRecords", "GetShardIterator"].map((action) => `TablesLog.StreamArn dynamodb:${action}`),
  ...["ReceiveMessage", "DeleteMessage", "GetQueueAttributes"].map((action) => `QueuesJobs.Arn sqs:${action}`),
  "QueuesDeadLetters.Arn sqs:SendMessage",
];

/** The jobs that EventBridge starts. */
const FROM_EVENTS = [
  { job: { type: "sweep" } },
  { job: { type: "mail-stop", addressId: "a", reason: "bounce" } },
  { job: { type: "mail-returned", addressId: "b", answer: "Permanent General 5.1.1" } },
  // It takes two turns at a season's tables within ten seconds, which no request of this test brings about.
  { job: { type: "table-hint", clubId: "c", gameId: "d" } },
  // It follows about one game in a hundred.
  { job: { type: "count-ahead", playerId: "e" } },
];

const mail = useMailServer();

function callsOf({ calls }, queueActions, tables) {
  const names = { [tables.log]: "TablesLog", [tables.state]: "TablesState" };
  const tablesOf = (input) => (input.RequestItems ? Object.keys(input.RequestItems) : [input.TableName]);
  return [
    ...calls.flatMap(({ action, input }) => tablesOf(input).map((name) => `${names[name]}.Arn dynamodb:${action}`)),
    ...queueActions.map((action) => `QueuesJobs.Arn sqs:${action}`),
  ];
}

/** A warm instance skips the reads that it has cached, so the world is made through another. */
async function requestEverything(url, coldUrl, work) {
  const world = await createWorld(url, (await startReceiver()).url, mail, work);
  for (const { operationId, method, path, requestBody } of operations) {
    // Only a server on one machine has metrics.
    if (operationId === "getMetrics") continue;
    const { player, body, ...parameters } = await world.needsOf(operationId);
    const target = path.replace(/{(\w+)}/g, (_, name) => parameters[name]);
    await ok(
      apiAt(coldUrl, player?.token).send(method, target, {
        body: body ?? requestBody?.content["application/json"].example,
      }),
    );
  }
}

/** Runs just the jobs that bring a mail about. They stay in the queue. */
const mailWork =
  ({ worker, sqs }) =>
  async (gameId) => {
    if (gameId) await worker.invoke({ Records: [changeRecord(gameId, 1)] });
    const wakeUps = sqs.messages.map(({ wakeUp }) => wakeUp);
    const mailing = wakeUps.filter(({ job }) => job.type === "letter" || job.channelId === "mail");
    await worker.invoke({ Records: mailing.map(messageRecord) });
  };

/** Leaves work that only some games give: a search, notifications with other players' names, a deletion. */
async function leaveWork(url) {
  const game = await table(url, { seed: "roles" });
  const [host, talker, leaver] = game.players;
  const webhook = await hook(host, { format: "discord" });
  await hook(leaver);
  await playMoves(game, 2);
  await ok(talker.post(`${game.path}/chat`, { text: "Hello" }));
  await ok(leaver.post(`${game.path}/chat`, { text: "Goodbye" }));
  await ok(leaver.delete("/v1/me"));
  const searched = await table(url, { bots: ["hard", "hard"], seed: "roles" });
  while ((await ok(searched.host.get(searched.path))).turn.seat === 0) await playMoves(searched, 1);
  return webhook;
}

/** Leaves one socket for the worker to tell, and has another closed for sending too much. */
async function useSockets({ sockets, coldApi }) {
  sockets.lambda = coldApi({ HELP_LIMITS: "socketMessagesPerMinute=1" });
  await (await openSocket(sockets.url)).subscribe("lobby");
  const { send, closed } = await openSocket(sockets.url);
  // Three, since a minute may end in between.
  for (let sent = 0; sent < 3; sent++) send({ type: "ping" });
  await closed;
  await sockets.idle();
}

/** Plays the stream, the queue and the schedule for a few rounds, and returns the types of job that ran. */
async function runJobs({ worker, proxy, apiProxy, sqs, tables }) {
  const types = [];
  const streamed = new Set();
  for (let round = 0; round < 4; round++) {
    const puts = [...apiProxy.calls, ...proxy.calls].filter(
      (call) => call.action === "PutItem" && call.input.TableName === tables.log && !streamed.has(call),
    );
    for (const put of puts) streamed.add(put);
    const changes = puts.map(({ input: { Item } }) => changeRecord(Item.game.S, Item.version.N));
    const wakeUps = [...sqs.receive(), ...(round === 0 ? [...FROM_EVENTS, { job: AFTER_OUTAGE }] : [])];
    // A job that so far waits only behind a timer is run ahead of its time.
    const waiting = sqs.messages.map(({ wakeUp }) => wakeUp.job).filter(({ type }) => !types.includes(type));
    if (round === 2) wakeUps.push(...waiting.map((job) => ({ job })));
    for (const Records of [changes, wakeUps.map(messageRecord)]) {
      expect(await worker.invoke({ Records })).toEqual({ batchItemFailures: [] });
    }
    types.push(...changes.map(() => "game"), ...wakeUps.map(({ job }) => job.type));
  }
  return distinct(types);
}

test("each role allows exactly the calls that its bundle makes", { timeout: 300_000 }, async () => {
  const assets = await uploadedAssets();
  const service = await deploy(assets, { ...WITH_OPERATOR, ...mail.env, HELP_ALLOW_LOOPBACK: "on" });
  const { api, proxy, apiProxy, sqs, tables } = service;
  const url = await startGateway(api);

  await requestEverything(url, await startGateway(service.coldApi()), mailWork(service));
  const webhook = await leaveWork(url);
  await useSockets(service);
  const socketCallsOf = (name) => service.sockets.calls.filter(({ caller }) => caller === name).map(socketGrantOf);
  const apiCalls = [...callsOf(apiProxy, sqs.actions.splice(0), tables), ...socketCallsOf("api")];
  expect(await runJobs(service)).toEqual(distinct(jobHandlers({}).map(({ type }) => type)));
  expect(webhook.requests).not.toEqual([]);

  const workerCalls = [...callsOf(proxy, sqs.actions, tables), ...socketCallsOf("worker"), ...EVENT_SOURCES];
  expect({ api: distinct(apiCalls), worker: distinct(workerCalls) }).toEqual({
    api: grantsOf(assets.resources, "Api"),
    worker: grantsOf(assets.resources, "Worker"),
  });
});
