// Both functions in processes of their own, before a metered store. One invocation at a time, so each has its own bill.
import { fork } from "node:child_process";
import { randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import type { APIGatewayProxyStructuredResultV2, SQSBatchResponse } from "aws-lambda";
import { TABLES } from "../../functions/platform/store/tables.ts";
import { startDynalite } from "../../scripts/dynalite.ts";
import { sum } from "../figures.ts";
import { OFFLINE } from "../server.ts";
import type { Deployment } from "./deployment.ts";
import { accessLine, logBytes, platformLines } from "./log-bytes.ts";
import { total } from "./prices.ts";
import { startProxy } from "./proxy.ts";
import type { Outcome } from "./runtime.ts";

export interface Ask {
  token?: string;
  body?: unknown;
  headers?: Record<string, string>;
  isCold?: boolean;
}

/** A message is sent, received and deleted. */
const REQUESTS_PER_MESSAGE = 3;

export async function startCloud(deployment: Deployment) {
  const store = await startDynalite({ log: TABLES.log.defaultName, state: TABLES.state.defaultName });
  const proxy = await startProxy(store.endpoint);
  const backend = {
    ...OFFLINE,
    AWS_REGION: "us-east-1",
    AWS_ENDPOINT_URL: proxy.url,
    HELP_DYNAMODB_ENDPOINT: proxy.url,
    HELP_QUEUE_URL: `${proxy.url}/000000000000/jobs`,
    HELP_SOCKET_ENDPOINT: `${proxy.url}/live`,
    HELP_PUBLIC_URL: "https://help.example.com",
  };

  function start<Result>(name: "api" | "worker") {
    const { file, env, megabytes, hasPlatformLogs } = deployment[name];
    const child = fork(file, { env: { ...env, ...backend }, execArgv: [] });
    const closed = once(child, "close");
    const gone = new AbortController();
    child.on("close", () => gone.abort(new Error(`The ${name} function ended`)));

    async function invoke(event: object, isCold = false) {
      child.send({ event, isCold });
      const [{ result, ms, logLines }] = (await once(child, "message", gone)) as [Outcome<Result>];
      const fault = logLines.find((line) => line.includes('"level":"error"'));
      if (fault) throw new Error(fault);
      const { calls, messages, posts } = proxy.take();
      const used = {
        invocations: 1,
        [`${name}GbSeconds`]: (Math.ceil(ms) / 1000) * (megabytes / 1024),
        readUnits: sum(calls.map((call) => call.read)),
        writeUnits: sum(calls.map((call) => call.write)),
        queueRequests: messages * REQUESTS_PER_MESSAGE,
        socketMessages: posts,
        logBytes: logBytes([...logLines, ...(hasPlatformLogs ? platformLines(ms, megabytes) : [])]),
      };
      return { result, ms, calls, usage: total([used]) };
    }
    return { invoke, stop: () => child.kill() && closed };
  }

  let api = start<APIGatewayProxyStructuredResultV2>("api");
  const worker = start<SQSBatchResponse>("worker");

  async function request(method: string, target: string, { token, body, headers, isCold }: Ask = {}) {
    const [path, rawQueryString = ""] = target.split("?");
    const requestId = randomBytes(11).toString("base64");
    // Many addresses, as real players have: a busy one would cost writes for its rate limit.
    const sourceIp = `198.51.100.${randomInt(256)}`;
    const event = {
      rawPath: path,
      rawQueryString,
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
      requestContext: { requestId, http: { method, sourceIp } },
      body: JSON.stringify(body),
    };
    const { result, usage, ms, calls } = await api.invoke(event, isCold);
    const { statusCode: status = 500, body: text = "" } = result;
    if (status >= 400) throw new Error(`${method} ${target}: ${text}`);
    const values = {
      ...{ requestId, path, status, httpMethod: method, "identity.sourceIp": sourceIp },
      ...{ requestTime: "01/Jan/2030:00:00:00 +0000", responseLength: text.length, responseLatency: Math.ceil(ms) },
    };
    const format = deployment.accessLogFormat;
    const gateway = { gatewayCalls: 1, logBytes: logBytes(format ? [accessLine(format, values)] : []) };
    return { status, text, headers: result.headers ?? {}, ms, calls, usage: total([usage, gateway]) };
  }

  /** An event of the WebSocket API, on cold caches. The gateway's own two events are billed as messages too. */
  async function socketEvent(eventType: "CONNECT" | "MESSAGE" | "DISCONNECT", connectionId: string, message?: object) {
    const requestContext = { eventType, connectionId, identity: { sourceIp: `198.51.100.${randomInt(256)}` } };
    const { result, usage } = await api.invoke({ requestContext, body: JSON.stringify(message) }, true);
    if (result.statusCode !== 200) throw new Error(`${eventType} was answered with ${result.statusCode}`);
    return total([usage, { socketMessages: 1 }]);
  }

  /** Hands the worker the log's new items, as one batch of the stream. */
  function wake(isCold = false) {
    const Records = proxy.stream.splice(0).map((Keys, index) => ({
      eventSource: "aws:dynamodb",
      eventName: "INSERT",
      dynamodb: { Keys, SequenceNumber: String(index) },
    }));
    return worker.invoke({ Records }, isCold);
  }

  /** Hands the worker the queue's messages that are due, as one batch. */
  function deliver(isCold = false) {
    const Records = proxy.queue
      .splice(0)
      .map((body, index) => ({ eventSource: "aws:sqs", messageId: String(index), body }));
    return worker.invoke({ Records }, isCold);
  }

  return {
    request,
    socketEvent,
    wake,
    deliver,
    sweep: () => worker.invoke({ job: { type: "sweep" } }),
    pace: proxy.pace,
    storedBytes: proxy.storedBytes,
    async restartApi() {
      await api.stop();
      api = start("api");
    },
    async close() {
      await Promise.all([api.stop(), worker.stop()]);
      proxy.close();
      await store.close();
    },
  };
}

export type Cloud = Awaited<ReturnType<typeof startCloud>>;
