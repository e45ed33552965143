// A server of this folder in a process of its own, on a fresh data folder.
import { fork } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { buildSync } from "esbuild";
import { OFFLINE, scratchFolder } from "../server.ts";

export async function withProcess<Result>(
  name: "their-server",
  use: (url: string, dataDir: string) => Promise<Result>,
): Promise<Result> {
  // Built like our server, since the rules run slower under tsx.
  const outfile = resolve(".cache", "bench", `${name}.mjs`);
  const entryPoints = [join(import.meta.dirname, `${name}.ts`)];
  buildSync({ entryPoints, outfile, bundle: true, format: "esm", platform: "node", packages: "external" });
  const dataDir = scratchFolder();
  // Outside production the peer logs, and checks every state for being serializable.
  const child = fork(outfile, [dataDir], { env: { ...OFFLINE, NODE_ENV: "production" }, execArgv: [] });
  const closed = once(child, "close");
  try {
    const [url] = await Promise.race([once(child, "message"), closed]);
    if (typeof url !== "string") throw new Error(`${name} did not start`);
    return await use(url, dataDir);
  } finally {
    child.kill();
    await closed;
    rmSync(dataDir, { recursive: true });
  }
}
