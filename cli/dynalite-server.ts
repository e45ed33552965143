import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import dynalite from "dynalite";

export interface RunningStore {
  endpoint: string;
  close(): Promise<void>;
}

/** Serves the DynamoDB protocol from the folder `path`, or from memory. */
export async function listenOnLoopback(path?: string): Promise<RunningStore> {
  const server = dynalite({ path, createTableMs: 0 });
  // dynalite checks no signature, so it must stay on loopback.
  await once(server.listen(0, "127.0.0.1"), "listening");
  // Our client keeps its connections; closing an idle one could cut off a request that is just being sent.
  server.keepAliveTimeout = 0;
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      // A connection that is busy now would otherwise stay open for ever.
      const closing = setInterval(() => server.closeIdleConnections(), 50);
      await promisify(server.close.bind(server))().finally(() => clearInterval(closing));
    },
  };
}
