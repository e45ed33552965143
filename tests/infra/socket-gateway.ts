// Stands in for API Gateway's WebSocket API on loopback: it turns real sockets into events, and serves the management API.
import { randomBytes, randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { listen } from "../support/loopback.ts";

export async function startSocketGateway() {
  const sockets = new Map();
  const gateway = {
    /** The function that takes the events. */
    lambda: undefined,
    /** Of the management API: `{ caller, method, resource, status }`. The caller is the access key's id. */
    calls: [],
    /** May return a status for a call to fail with. */
    fault: (_call) => undefined,
    losesDisconnects: false,
  };

  // A function takes one event at a time.
  let previous = Promise.resolve();
  function invoke(eventType, connectionId, fields = {}) {
    const routeKey = { CONNECT: "$connect", MESSAGE: "$default", DISCONNECT: "$disconnect" }[eventType];
    const identity = { sourceIp: "192.0.2.200" };
    const requestContext = { eventType, routeKey, connectionId, identity, requestId: randomUUID(), stage: "live" };
    previous = previous.then(() => gateway.lambda.invoke({ requestContext, isBase64Encoded: false, ...fields }));
    // The function may end with its test, before the last event.
    previous = previous.catch(() => ({ statusCode: 502 }));
    return previous;
  }

  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const [, stage, id] = /^\/(\w+)\/@connections\/(.+)$/.exec(decodeURIComponent(url));
    const caller = /Credential=(\w+)\//.exec(headers.authorization)[1];
    const call = { caller, method, resource: `${stage}/${method}/@connections/${id}` };
    const [body, socket] = [await text(request), sockets.get(id)];
    call.status = gateway.fault(call) ?? (socket ? 200 : 410);
    gateway.calls.push(call);
    if (call.status === 200 && method === "POST") socket.send(body);
    if (call.status === 200 && method === "DELETE") socket.close(1000);
    const type = { 403: "ForbiddenException", 410: "GoneException", 429: "LimitExceededException" }[call.status];
    response.writeHead(call.status, type && { "x-amzn-errortype": type }).end();
  });

  const webSockets = new WebSocketServer({ noServer: true });
  async function upgrade(request, connection, head) {
    const id = randomBytes(11).toString("base64url").concat("=");
    // Unlike the HTTP API, this one keeps the case of a header's name.
    const names = request.rawHeaders.filter((_, index) => index % 2 === 0);
    const headers = Object.fromEntries(names.map((name, index) => [name, request.rawHeaders[2 * index + 1]]));
    const { statusCode } = await invoke("CONNECT", id, { headers });
    if (statusCode !== 200) return void connection.end(`HTTP/1.1 ${statusCode} Refused\r\n\r\n`);
    webSockets.handleUpgrade(request, connection, head, (socket) => {
      sockets.set(id, socket);
      socket.on("message", (data) => invoke("MESSAGE", id, { body: String(data) }));
      socket.on("close", () => {
        sockets.delete(id);
        if (!gateway.losesDisconnects) invoke("DISCONNECT", id);
      });
    });
  }
  server.on("upgrade", upgrade);
  const url = await listen(server);

  /** As after two hours. */
  const cutAll = () =>
    Promise.all(
      [...sockets.values()].map((socket) => {
        socket.close(1001, "Going away");
        return once(socket, "close");
      }),
    );

  return Object.assign(gateway, {
    url,
    upgrade,
    cutAll,
    /** Resolves when the function has taken every event so far. */
    idle: () => previous,
    close() {
      gateway.losesDisconnects = true;
      for (const socket of sockets.values()) socket.terminate();
      server.close().closeAllConnections();
    },
  });
}
