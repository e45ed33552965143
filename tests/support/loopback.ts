// Ports on loopback for the tests' own servers.
import { once } from "node:events";
import { createServer } from "node:net";

/** Starts an HTTP server on a free port, and returns its address. */
export async function listen(server) {
  // After a stall, closing an idle connection would cut off a request that is just being sent on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

const tryToHold = (port) =>
  new Promise((resolve) => {
    const server = createServer().on("error", () => resolve(undefined));
    server.unref().listen(port, "127.0.0.1", () => resolve(server));
  });

/**
 * A port that stays free while nothing listens on it, as during a restart. The system hands out none this low, and the
 * other test processes keep off it, because this one holds its neighbour until it ends.
 */
export async function reservePort() {
  for (let port = 20_000; port < 32_000; port += 2) {
    const server = (await tryToHold(port + 1)) && (await tryToHold(port));
    if (!server) continue;
    await once(server.close(), "close");
    return String(port);
  }
  throw new Error("No port is free");
}
