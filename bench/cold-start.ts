// The API's Lambda bundle in a new process: from the spawn to the exit after one answer from the store.
import { execFile } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { bundle } from "../infra/bundle.ts";
import { startDynalite } from "../scripts/dynalite.ts";
import { median, report } from "./figures.ts";
import { OFFLINE, scratchFolder } from "./server.ts";

const RUNS = 25;

const FIRST_REQUEST = `
const { handler } = await import("./api/index.mjs");
const requestContext = { requestId: "first", http: { method: "GET", sourceIp: "127.0.0.1" } };
const { statusCode } = await handler({ rawPath: "/healthz", rawQueryString: "", headers: {}, requestContext });
process.exit(statusCode === 200 ? 0 : 1);
`;

export async function coldStart(): Promise<void> {
  const folder = scratchFolder();
  const store = await startDynalite({ log: "help-log", state: "help-state" });
  await bundle("functions/api.ts", join(folder, "api"));
  writeFileSync(join(folder, "api.mjs"), FIRST_REQUEST);
  writeFileSync(join(folder, "bare.cjs"), "");
  // Nothing is inherited: a variable such as NODE_EXTRA_CA_CERTS would slow the bare start, and flatter the ratio.
  const env = {
    ...OFFLINE,
    AWS_REGION: "us-east-1",
    HELP_DYNAMODB_ENDPOINT: store.endpoint,
    HELP_PUBLIC_URL: "https://help.example",
  };

  async function timeOf(script: string): Promise<number> {
    const began = performance.now();
    await promisify(execFile)(process.execPath, [script], { cwd: folder, env });
    return performance.now() - began;
  }
  const bare: number[] = [];
  const api: number[] = [];
  while (api.length < RUNS) {
    bare.push(await timeOf("bare.cjs"));
    api.push(await timeOf("api.mjs"));
  }
  await store.close();
  rmSync(folder, { recursive: true });
  report(
    `Cold start (medians of ${RUNS} alternating runs)`,
    ["Bare Node, ms", "The API's first answer, ms", "Ratio"],
    [[median(bare), median(api), median(api) / median(bare)]],
  );
}
