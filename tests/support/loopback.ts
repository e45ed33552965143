// Ports on loopback for the tests' own servers.
import { once } from "node:events";

/** Starts an HTTP server on a free port, and returns its address. */
export async function listen(server) {
  // After a stall, closing an idle connection would cut off a request that is just being sent on it.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
