// The built `help-game` command, in a process of its own.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { seededEnv } from "./chance.js";

export const MAIN = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));

export const hasPython = spawnSync("python3", ["--version"]).status === 0;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "help-game-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

export function launch(args, env = {}, main = MAIN) {
  // Node reads every certificate in NODE_EXTRA_CA_CERTS at each start, and the tests stay on loopback.
  // The tests' own settings, such as HELP_BROWSER, are none of the command's.
  const inherited = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(NODE_EXTRA_CA_CERTS$|HELP_)/.test(name)),
  );
  const child = spawn(process.execPath, [main, ...args], { env: { ...inherited, ...seededEnv(), PORT: "0", ...env } });
  const run = { child, stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (chunk) => {
      run[stream] += chunk;
    });
  }
  run.exited = once(child, "close").then(([code]) => ({ code, stdout: run.stdout, stderr: run.stderr }));
  run.kill = () => {
    child.kill("SIGKILL");
    return run.exited;
  };
  onTestFinished(run.kill);
  return run;
}

/**
 * The command gets kill -9 once `folder` has a new entry that fits `name` and has `bytes`, or `afterMs` later. It stands
 * still for that: a test that watched from outside would miss the moment whenever it stalls.
 */
export function runUntilKilled(args, { name, ...moment }) {
  // It comes first, or it would undo the seeded chance.
  const NODE_OPTIONS = `--import=${new URL("kill-at.js", import.meta.url)} ${seededEnv().NODE_OPTIONS}`;
  const run = launch(args, { NODE_OPTIONS, TEST_KILL_AT: JSON.stringify({ ...moment, pattern: name.source }) });
  run.child.stderr.on("data", () => run.stderr.includes("Waiting to be killed") && run.kill());
  return run.exited;
}

export async function launchServer(env, main = MAIN) {
  const run = launch(["serve"], env, main);
  run.url = await new Promise((resolve, reject) => {
    const check = () => {
      const url = /ready at (\S+)/.exec(run.stdout + run.stderr)?.[1];
      if (url) resolve(url);
    };
    run.child.stdout.on("data", check);
    run.child.stderr.on("data", check);
    run.exited.then(({ stderr }) => reject(new Error(`The server did not start: ${stderr}`)));
  });
  return run;
}
