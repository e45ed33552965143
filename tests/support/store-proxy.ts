// Stands between the service and its store: it records each call, and can spoil it.
import { once } from "node:events";
import { Agent, createServer, request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

const failure = (status, type) => ({ status, body: JSON.stringify({ __type: `com.amazonaws.dynamodb#${type}` }) });

/**
 * `proxy.fault(call)` may change `call.input`, and may return "drop-answer", "error-after" (both after the store
 * has acted), "error", "throttle", "delay" or "short-page".
 */
export async function startStoreProxy(target) {
  const agent = new Agent({ keepAlive: true });
  const proxy = { calls: [], fault: () => undefined };

  async function forward(incoming, input) {
    const { "content-length": _length, ...headers } = incoming.headers;
    const [response] = await once(
      request(target, { method: "POST", headers, agent }).end(JSON.stringify(input)),
      "response",
    );
    return { status: response.statusCode, body: await text(response) };
  }

  async function answer(incoming) {
    const call = { action: incoming.headers["x-amz-target"].split(".")[1], began: performance.now() };
    call.input = JSON.parse(await text(incoming));
    proxy.calls.push(call);
    call.fault = await proxy.fault(call);
    if (call.fault === "error") return failure(500, "InternalServerError");
    if (call.fault === "throttle") return failure(400, "ProvisionedThroughputExceededException");
    if (call.fault === "delay") await sleep(30);
    const result = await forward(incoming, call.fault === "short-page" ? { ...call.input, Limit: 1 } : call.input);
    Object.assign(call, { output: JSON.parse(result.body || "{}"), ended: performance.now() });
    if (call.fault === "drop-answer") return null;
    return call.fault === "error-after" ? failure(500, "InternalServerError") : result;
  }

  const server = createServer(async (incoming, outgoing) => {
    const result = await answer(incoming).catch(() => null);
    if (result) outgoing.writeHead(result.status, { "content-type": "application/x-amz-json-1.0" }).end(result.body);
    else outgoing.destroy();
  });
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(proxy, {
    endpoint: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close().closeAllConnections();
      agent.destroy();
    },
  });
}
