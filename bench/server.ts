// The built service in a process of its own, on a fresh data folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "help-bench-"));

export const OFFLINE = {
  AWS_EC2_METADATA_DISABLED: "true",
  AWS_ACCESS_KEY_ID: "local",
  AWS_SECRET_ACCESS_KEY: "local",
};

export interface Server {
  url: string;
  pid: number;
  dataDir: string;
  stop(): Promise<void>;
}

export async function withServer<Result>(use: (server: Server) => Promise<Result>, env = {}): Promise<Result> {
  const dataDir = scratchFolder();
  const child = spawn(process.execPath, ["dist/cli/main.js", "serve"], {
    env: { ...OFFLINE, PORT: "0", HELP_DATA_DIR: dataDir, HELP_RATE_LIMIT: "off", ...env },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  async function stop() {
    child.kill();
    await closed;
  }
  try {
    const said = String(await Promise.race([once(child.stdout, "data"), closed]));
    const url = /ready at (\S+)/.exec(said)?.[1];
    if (!url || !child.pid) throw new Error("The server did not start");
    child.stdout.resume();
    return await use({ url, pid: child.pid, dataDir, stop });
  } finally {
    await stop();
    rmSync(dataDir, { recursive: true });
  }
}
