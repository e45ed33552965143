// A reverse proxy on loopback that a test can make misbehave.
import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { listen } from "../support/loopback.ts";

/**
 * `fault.request` may change a request, or return an answer in the service's place. `fault.answer` may change the
 * answer. `fault.sockets` may be "refused", or "mute" for those that open and then carry nothing from the service.
 */
export async function startFrontProxy(fault = {}) {
  const proxy = { target: "" };
  const server = createServer(async (incoming, response) => {
    const request = { method: incoming.method, path: incoming.url, headers: incoming.headers };
    const body = await buffer(incoming);
    const answer = fault.request?.(request) ?? (await pass(request, body));
    fault.answer?.(answer, request);
    const { "content-length": _length, "transfer-encoding": _encoding, ...headers } = answer.headers ?? {};
    response.writeHead(answer.status, headers).end(answer.body);
  });

  async function pass(request, body) {
    try {
      const [answer] = await once(forward(proxy.target, request).end(body), "response");
      return { status: answer.statusCode, headers: answer.headers, body: await buffer(answer) };
    } catch {
      return { status: 502 };
    }
  }

  server.on("upgrade", ({ url, headers }, socket) => {
    if (fault.sockets === "refused") return void socket.end("HTTP/1.1 404 Not Found\r\n\r\n");
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const upstream = connect(Number(new URL(proxy.target).port), "127.0.0.1");
    upstream.write(`GET ${url} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket.on("error", () => upstream.destroy()).pipe(upstream);
    upstream.on("error", () => socket.destroy());
    if (fault.sockets === "mute") upstream.once("data", (handshake) => socket.write(handshake));
    else upstream.pipe(socket);
  });
  const url = await listen(server);
  const close = () => server.close().closeAllConnections();
  return Object.assign(proxy, { url, close });
}
