// Both functions as deployed, with stand-ins for AWS. The test itself plays the event sources.
import { expect, onTestFinished } from "vitest";
import { startDynamoStore } from "../support/store.ts";
import { startStoreProxy } from "../support/store-proxy.ts";
import { startLambda } from "./lambda-process.ts";
import { startSocketGateway } from "./socket-gateway.ts";
import { startSqsServer } from "./sqs-server.ts";

/** Each function has a proxy of its own, so the API still shows the store while the worker's calls fail. */
export async function deploy(assets, settings = {}) {
  const store = await startDynamoStore();
  const proxy = await startStoreProxy(store.endpoint);
  const apiProxy = await startStoreProxy(store.endpoint);
  const sqs = await startSqsServer();
  const sockets = await startSocketGateway();
  onTestFinished(async () => {
    sockets.close();
    sqs.close();
    proxy.close();
    apiProxy.close();
    await store.close();
  });
  const aws = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("AWS_")));
  const env = {
    ...aws,
    ...store.env,
    ...sqs.env,
    HELP_SOCKET_ENDPOINT: `${sockets.url}/live`,
    HELP_PUBLIC_URL: "https://api.example.com",
    ...settings,
  };
  const coldApi = (changes = {}) =>
    startLambda(assets.api, {
      ...env,
      ...changes,
      AWS_ACCESS_KEY_ID: "api",
      HELP_DYNAMODB_ENDPOINT: apiProxy.endpoint,
    });
  const api = coldApi();
  const worker = startLambda(assets.worker, {
    ...env,
    AWS_ACCESS_KEY_ID: "worker",
    HELP_DYNAMODB_ENDPOINT: proxy.endpoint,
  });
  const lines = () => (worker.output().match(/^\{.*\}$/gm) ?? []).map((line) => JSON.parse(line));

  async function send(status, method, path, call?) {
    const answer = await api.call(method, path, call);
    expect(answer.status, `${method} ${path}: ${answer.text}`).toBe(status);
    return JSON.parse(answer.text);
  }

  return {
    api,
    coldApi,
    worker: { invoke: worker.invoke, lines },
    tables: store.tables,
    proxy,
    apiProxy,
    sqs,
    sockets,
    send,
    openStore: store.open,
  };
}

/** A KEYS_ONLY record of the log's stream. */
export const changeRecord = (gameId, version, eventName = "INSERT") => ({
  eventID: `event-${version}`,
  eventName,
  eventSource: "aws:dynamodb",
  dynamodb: {
    Keys: { game: { S: gameId }, version: { N: String(version) } },
    SequenceNumber: `${version}00`,
    StreamViewType: "KEYS_ONLY",
  },
});

export const messageRecord = (body, number) => ({
  messageId: `message-${number}`,
  receiptHandle: `receipt-${number}`,
  eventSource: "aws:sqs",
  body: typeof body === "string" ? body : JSON.stringify(body),
  attributes: { ApproximateReceiveCount: "1" },
  messageAttributes: {},
});
