import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Bucket } from "aws-cdk-lib/aws-s3";
import { AwsSolutionsChecks } from "cdk-nag";
import { describe, expect, it } from "vitest";
import { defineApp } from "../../infra/app.ts";
import { newApp, scratchFolder, unbundledStack } from "./synthesize.ts";

describe("cdk-nag", () => {
  it("finds nothing that is not explained", () => {
    expect(new AwsSolutionsChecks().validateScope(unbundledStack()).violations).toEqual([]);
  });

  it("stops the synthesis of a stack with a careless resource", () => {
    const app = newApp();
    new Bucket(defineApp(app), "Careless");
    expect(() => app.synth()).toThrow(/AwsSolutions-S1/);
  });
});

describe("cdk synth", () => {
  it("needs no credentials, network or Docker", async () => {
    const home = scratchFolder();
    const output = join(home, "cdk.out");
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
    const command = ["node_modules/aws-cdk/bin/cdk", "synth", "--quiet", "--no-notices", "--output", output];
    await promisify(execFile)(process.execPath, command, { env });

    const template = readFileSync(join(output, "HelpGame.template.json"), "utf8");
    expect(template).toContain("AWS::Lambda::Function");
    expect(readFileSync(join(output, "bundles/site/index.html"), "utf8")).toContain("/assets/");
    expect(template).not.toContain("AWS::CDK::Metadata");
  });
});
