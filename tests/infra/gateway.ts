// Stands in for API Gateway on loopback, so that helpers which speak HTTP can drive the API's bundle.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { listen } from "../support/loopback.ts";

export async function startGateway(lambda, sockets?) {
  // A function takes one event at a time.
  let previous = Promise.resolve();
  const server = createServer((request, response) => {
    previous = previous
      .then(async () => {
        const body = await text(request);
        const token = request.headers.authorization?.replace("Bearer ", "");
        const answer = await lambda.call(request.method, request.url, {
          token,
          body: body ? JSON.parse(body) : undefined,
        });
        response.writeHead(answer.status, answer.headers).end(answer.text);
      })
      .catch((error) => void response.destroy(error));
  });
  // As behind CloudFront, both gateways have one address.
  if (sockets) server.on("upgrade", sockets.upgrade);
  onTestFinished(() => server.close().closeAllConnections());
  return listen(server);
}
