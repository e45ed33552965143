import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App } from "aws-cdk-lib";
import { Code } from "aws-cdk-lib/aws-lambda";
import { onTestFinished } from "vitest";
import { readSettings } from "../../infra/settings.ts";
import { HelpStack } from "../../infra/stack.ts";

/** A folder outside the repository that lasts as long as the current test. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "help-infra-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty app with the context that the CDK command would pass. */
export function newApp(context: Record<string, string> = {}): App {
  const config: { context: object } = JSON.parse(readFileSync("cdk.json", "utf8"));
  return new App({ outdir: scratchFolder(), context: { ...config.context, ...context } });
}

/** The stack without the time that bundling takes, for tests of the template alone. */
export function unbundledStack(context: Record<string, string> = {}): HelpStack {
  const app = newApp(context);
  return new HelpStack(app, "HelpGame", { settings: readSettings(app), apiCode: Code.fromInline("// unused") });
}
