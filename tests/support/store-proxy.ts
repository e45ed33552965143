// Stands between the service and its store: it records each call, and can spoil it.
import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { listen } from "./loopback.ts";

const failure = (status, type) => ({ status, body: JSON.stringify({ __type: `com.amazonaws.dynamodb#${type}` }) });

/**
 * `proxy.fault(call)` may change `call.input`, and may return "drop-answer", "error-after" (both after the store
 * has acted), "error", "throttle", "denied", "no-table", "delay", "short-page", "half-batch" or "no-batch".
 */
export async function startStoreProxy(target) {
  const agent = new Agent({ keepAlive: true });
  const proxy = { calls: [], fault: () => undefined };
  let underWay = 0;

  async function forward(incoming, input) {
    const { "content-length": _length, ...headers } = incoming.headers;
    const [response] = await once(
      request(target, { method: "POST", headers, agent }).end(JSON.stringify(input)),
      "response",
    );
    return { status: response.statusCode, body: await text(response) };
  }

  /** Does the first half of a batch or none of it, and reports the rest as unprocessed. */
  async function answerInPart(incoming, { action, input, fault }) {
    const [[table, request]] = Object.entries(input.RequestItems);
    const isRead = action === "BatchGetItem";
    const all = isRead ? request.Keys : request;
    const done = fault === "no-batch" ? 0 : Math.ceil(all.length / 2);
    const batchOf = (part) => ({ [table]: isRead ? { ...request, Keys: part } : part });
    const output =
      done > 0 ? JSON.parse((await forward(incoming, { RequestItems: batchOf(all.slice(0, done)) })).body) : {};
    if (done < all.length) output[isRead ? "UnprocessedKeys" : "UnprocessedItems"] = batchOf(all.slice(done));
    return { status: 200, body: JSON.stringify(output) };
  }

  async function answer(incoming) {
    const call = { action: incoming.headers["x-amz-target"].split(".")[1], began: performance.now() };
    call.input = JSON.parse(await text(incoming));
    proxy.calls.push(call);
    call.fault = await proxy.fault(call);
    if (call.fault === "error") return failure(500, "InternalServerError");
    if (call.fault === "throttle") return failure(400, "ProvisionedThroughputExceededException");
    if (call.fault === "denied") return failure(400, "AccessDeniedException");
    if (call.fault === "no-table") return failure(400, "ResourceNotFoundException");
    if (call.fault === "half-batch" || call.fault === "no-batch") return answerInPart(incoming, call);
    if (call.fault === "delay") await sleep(30);
    const result = await forward(incoming, call.fault === "short-page" ? { ...call.input, Limit: 1 } : call.input);
    Object.assign(call, { output: JSON.parse(result.body || "{}"), ended: performance.now() });
    if (call.fault === "drop-answer") return null;
    return call.fault === "error-after" ? failure(500, "InternalServerError") : result;
  }

  const server = createServer(async (incoming, outgoing) => {
    underWay++;
    const result = await answer(incoming).catch(() => null);
    underWay--;
    if (result) outgoing.writeHead(result.status, { "content-type": "application/x-amz-json-1.0" }).end(result.body);
    else outgoing.destroy();
  });
  const endpoint = await listen(server);
  return Object.assign(proxy, {
    endpoint,
    /** No caller is connected, and the store has carried out all that they sent. */
    isDeserted: async () => (await promisify(server.getConnections).call(server)) === 0 && underWay === 0,
    close() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  });
}
