import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { useService } from "../support/service.ts";

const service = useService();

test.skipIf(process.platform === "win32")("the README's curl example runs as written, and makes a move", async () => {
  const script = /```sh\n(API=[^`]+)```/.exec(readFileSync("README.md", "utf8"))[1];
  const run = promisify(execFile)("sh", ["-ec", script.replace("http://127.0.0.1:3000", service.url)]);
  expect((await run).stdout).toContain("{ card: '3', value: 3 }, { card: '5', value: 5 }");
});
