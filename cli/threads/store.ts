// The embedded store's thread. A path opens the store, and is answered with its endpoint; null closes it.
import { parentPort } from "node:worker_threads";
import { listenOnLoopback, type RunningStore } from "../dynalite-server.ts";

let store: RunningStore | undefined;

parentPort?.on("message", async (path: string | null) => {
  if (path === null) await store?.close();
  else store = await listenOnLoopback(path);
  parentPort?.postMessage(store?.endpoint);
});
