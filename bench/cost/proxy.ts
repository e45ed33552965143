// Stands before the store and records every call. It also takes SQS's messages, and drops the delayed ones.
// What is posted to a socket is only counted.
import { createHash, randomUUID } from "node:crypto";
import { once } from "node:events";
import { Agent, createServer, type IncomingMessage, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { TABLES } from "../../functions/platform/store/tables.ts";
import type { SizedItem } from "./item-size.ts";
import { createMeter, type StoreRequest, type Units } from "./meter.ts";

export interface StoreCall extends Units {
  isToken: boolean;
  /** 1, or one more than that of the calls which had been answered when this one came. */
  turn: number;
}

export async function startProxy(store: string) {
  const agent = new Agent({ keepAlive: true });
  const meter = createMeter();
  const fresh = () => ({ calls: [] as StoreCall[], messages: 0, posts: 0 });
  let seen = fresh();
  /** The keys of the log's new items. */
  const stream: SizedItem[] = [];
  /** The bodies of the messages that were sent without a delay. */
  const queue: string[] = [];
  const pace = { delayMs: 0 };

  async function forward({ headers }: IncomingMessage, operation: string, body: string) {
    const turn = 1 + Math.max(0, ...seen.calls.map((call) => call.turn));
    const sent = request(store, { method: "POST", headers, agent }).end(body);
    const [response] = (await once(sent, "response")) as [IncomingMessage];
    const answer = await text(response);
    if (pace.delayMs) await sleep(pace.delayMs);

    const asked: StoreRequest = JSON.parse(body);
    const { Items }: { Items?: SizedItem[] } = JSON.parse(answer);
    const isOk = response.statusCode === 200;
    const isToken = asked.Key?.sk?.S?.startsWith("token#") ?? false;
    seen.calls.push({ ...meter.unitsOf(operation, asked, isOk, Items), isToken, turn });
    const { game, version } = asked.Item ?? {};
    if (isOk && asked.TableName === TABLES.log.defaultName && game && version) stream.push({ game, version });
    return { status: response.statusCode ?? 500, answer };
  }

  function enqueue(body: string) {
    seen.messages += 1;
    const { MessageBody, DelaySeconds } = JSON.parse(body);
    if (!DelaySeconds) queue.push(MessageBody);
    const MD5OfMessageBody = createHash("md5").update(MessageBody).digest("hex");
    return { status: 200, answer: JSON.stringify({ MessageId: randomUUID(), MD5OfMessageBody }) };
  }

  const server = createServer({ keepAliveTimeout: 0 }, async (incoming, outgoing) => {
    const [, operation = ""] = String(incoming.headers["x-amz-target"]).split(".");
    const body = await text(incoming);
    if (incoming.url?.startsWith("/live/")) {
      seen.posts += 1;
      return void outgoing.end();
    }
    const { status, answer } = operation === "SendMessage" ? enqueue(body) : await forward(incoming, operation, body);
    outgoing.writeHead(status, { "content-type": "application/x-amz-json-1.0" }).end(answer);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    stream,
    queue,
    pace,
    storedBytes: meter.storedBytes,
    /** What was recorded since the last time. */
    take() {
      const taken = seen;
      seen = fresh();
      return taken;
    },
    close() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  };
}
