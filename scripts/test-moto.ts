// Runs the store's tests on moto, a second implementation of DynamoDB. Arguments go to vitest in place of SUITES.
import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const SUITES = [
  "tests/store",
  "tests/worker/lists",
  "tests/worker/clocks",
  ...["account", "histories", "players", "playing", "races", "seating"].map((name) => `tests/api/${name}`),
];
const PREFIX = resolve(".cache/moto");
const INSTALL = [
  "create",
  "-y",
  "-p",
  PREFIX,
  "--override-channels",
  "-c",
  "conda-forge",
  "moto",
  "flask",
  "flask-cors",
];

function findOrInstall(): string {
  if (process.env.HELP_MOTO) return process.env.HELP_MOTO;
  const folders = [...(process.env.PATH ?? "").split(delimiter), join(PREFIX, "bin")];
  const found = folders.map((folder) => join(folder, "moto_server")).find(existsSync);
  if (found) return found;
  if (spawnSync("micromamba", INSTALL, { stdio: "inherit" }).status === 0) return join(PREFIX, "bin", "moto_server");
  throw new Error("No moto_server: run `pip install 'moto[server]'`, or install micromamba, or set HELP_MOTO to one.");
}

/** The system picks the port, and moto prints it once it listens. */
function endpointOf(moto: ChildProcess): Promise<string> {
  return new Promise((found, failed) => {
    let output = "";
    const fail = (reason: string) => failed(new Error(`moto_server did not start: ${reason}\n${output}`.trim()));
    moto.stderr?.on("data", function read(chunk) {
      output += chunk;
      const endpoint = /Running on (http:\/\/127\.0\.0\.1:\d+)\D/.exec(output)?.[1];
      if (!endpoint) return;
      // It logs every request, and would block on a full pipe.
      moto.stderr?.off("data", read).resume();
      found(endpoint);
    });
    moto.on("error", ({ message }) => fail(message)).on("close", () => fail("it exited"));
    setTimeout(fail, 60_000, "no address after a minute").unref();
  });
}

async function testOnMoto(args: string[]): Promise<number> {
  const moto = spawn(findOrInstall(), ["-H", "127.0.0.1", "-p", "0"], {
    env: { ...process.env, AWS_EC2_METADATA_DISABLED: "true" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  const stopped = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => stopped.abort());
  try {
    const vitest = spawn(process.execPath, ["node_modules/vitest/vitest.mjs", "run", ...args], {
      env: { ...process.env, HELP_TEST_ENDPOINT: await endpointOf(moto) },
      stdio: "inherit",
      signal: stopped.signal,
    });
    return (await once(vitest, "close"))[0] ?? 1;
  } finally {
    moto.kill();
  }
}

try {
  process.exitCode = await testOnMoto(process.argv.length > 2 ? process.argv.slice(2) : SUITES);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
