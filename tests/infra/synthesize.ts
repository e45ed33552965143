// The real `cdk synth`, run once for all test files. The first file to ask runs it, and the others wait for its result.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { inject, vi } from "vitest";

// It lies outside the repository, where no node_modules can make up for a package that a bundle lacks.
const home = join(inject("runFolder"), "synth");
const folder = join(home, "cdk.out");
const outcome = join(home, "outcome");

/** The command gets no credentials, no network and no Docker. */
async function runSynth() {
  const env = {
    PATH: process.env.PATH,
    SystemRoot: process.env.SystemRoot,
    HOME: home,
    USERPROFILE: home,
    AWS_REGION: "us-east-1",
    AWS_EC2_METADATA_DISABLED: "true",
    AWS_ENDPOINT_URL: "http://127.0.0.1:1",
    CDK_DISABLE_CLI_TELEMETRY: "true",
    CDK_DOCKER: "no-such-command",
  };
  // The command reads cdk.context.json from where it runs, and the developer's own choices must not count here.
  const app = `"${process.execPath}" --import "${import.meta.resolve("tsx")}" "${join(process.cwd(), "infra/main.ts")}"`;
  const config = { ...JSON.parse(readFileSync("cdk.json", "utf8")), app, pathMetadata: false };
  writeFileSync(join(home, "cdk.json"), JSON.stringify(config));
  const command = [join(process.cwd(), "node_modules/aws-cdk/bin/cdk"), "synth", "--quiet", "--no-notices"];
  const failure = await promisify(execFile)(process.execPath, command, { env, cwd: home }).then(() => "", String);
  writeFileSync(`${outcome}.partial`, failure);
  renameSync(`${outcome}.partial`, outcome);
}

function isFirstToAsk() {
  try {
    mkdirSync(home);
    return true;
  } catch {
    return false;
  }
}

/** The template of the stack with its default context, and the folder that CDK wrote. */
export async function synthesized() {
  if (isFirstToAsk()) await runSynth();
  await vi.waitUntil(() => existsSync(outcome), { timeout: 120_000 });
  const failure = readFileSync(outcome, "utf8");
  if (failure) throw new Error(failure);
  return { folder, template: JSON.parse(readFileSync(join(folder, "HelpGame.template.json"), "utf8")) };
}

/** The folders that CDK would zip and upload. */
export async function uploadedAssets() {
  const { Resources } = (await synthesized()).template;
  function assetOf(prefix: string): string {
    const id = Object.keys(Resources).find((name) => name.startsWith(prefix)) ?? prefix;
    return join(folder, `asset.${Resources[id].Properties.Code.S3Key.replace(".zip", "")}`);
  }
  return { api: assetOf("ApiFunctionLambda"), worker: assetOf("WorkerFunctionLambda"), resources: Resources };
}

/** A template's resources of one type, by their logical ids. */
export const resourcesOf = (template, type: string) =>
  Object.fromEntries(Object.entries(template.Resources).filter(([, { Type }]) => Type === type));

export const propertiesOf = (template, type: string) =>
  Object.values(resourcesOf(template, `AWS::${type}`)).map(({ Properties }) => Properties);
