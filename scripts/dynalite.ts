// dynalite speaks DynamoDB's protocol. The tests and the benchmark use it in place of DynamoDB.
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { promisify } from "node:util";
import dynalite from "dynalite";
import { createTables } from "../functions/platform/store/dynamo-tables.ts";
import type { TableNames } from "../functions/platform/store/tables.ts";

/** Serves a store in memory, with its tables ready. */
export async function startDynalite(tables: TableNames) {
  const server = dynalite({ createTableMs: 0 });
  // dynalite checks no signature, so it must stay on loopback.
  await once(server.listen(0, "127.0.0.1"), "listening");
  // Our client keeps its connections; closing an idle one could cut off a request that is just being sent.
  server.keepAliveTimeout = 0;
  const endpoint = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await createTables(endpoint, tables);
  return {
    endpoint,
    async close(): Promise<void> {
      // A connection that is busy now would otherwise stay open for ever.
      const closing = setInterval(() => server.closeIdleConnections(), 50);
      await promisify(server.close.bind(server))().finally(() => clearInterval(closing));
    },
  };
}
