import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App } from "aws-cdk-lib";
import { Code } from "aws-cdk-lib/aws-lambda";
import { afterAll } from "vitest";
import { defineApp } from "../../infra/app.ts";
import { readSettings } from "../../infra/settings.ts";
import { HelpStack } from "../../infra/stack.ts";

const root = mkdtempSync(join(tmpdir(), "help-infra-"));
afterAll(() => rmSync(root, { recursive: true, force: true }));

/** A folder outside the repository that lasts as long as the test file, whose tests share a synthesis. */
export const scratchFolder = (): string => mkdtempSync(join(root, "scratch-"));

/** An empty app with the context that the CDK command would pass. */
export function newApp(context: Record<string, string> = {}): App {
  const config: { context: object } = JSON.parse(readFileSync("cdk.json", "utf8"));
  return new App({ outdir: scratchFolder(), context: { ...config.context, ...context } });
}

/** The stack without the time that bundling takes, for tests of the template alone. */
export function unbundledStack(context: Record<string, string> = {}): HelpStack {
  const app = newApp(context);
  const code = Code.fromInline("// unused");
  return new HelpStack(app, "HelpGame", {
    settings: readSettings(app),
    apiCode: code,
    workerCode: code,
    siteFolder: "web/public",
  });
}

/** Copies the folders that CDK would zip and upload to where no node_modules can make up for a missing package. */
export function uploadedAssets() {
  const app = newApp();
  const stack = defineApp(app);
  const assembly = app.synth();
  const { Resources } = assembly.getStackArtifact(stack.artifactId).template;
  function copyOf(prefix: string): string {
    const id = Object.keys(Resources).find((name) => name.startsWith(prefix)) ?? prefix;
    const hash = Resources[id].Properties.Code.S3Key.replace(".zip", "");
    const copy = scratchFolder();
    cpSync(join(assembly.directory, `asset.${hash}`), copy, { recursive: true });
    return copy;
  }
  return { api: copyOf("ApiFunctionLambda"), worker: copyOf("WorkerFunctionLambda"), resources: Resources };
}
