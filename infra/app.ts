import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type App, Validations } from "aws-cdk-lib";
import { AwsSolutionsChecks } from "cdk-nag";
import { buildSite } from "./build-site.ts";
import { bundle } from "./bundle.ts";
import { readSettings } from "./settings.ts";
import { HelpStack, type StackCode } from "./stack.ts";

const entryOf = (name: string) => fileURLToPath(new URL(`../functions/${name}.ts`, import.meta.url));

/** Bundles both functions and the page. */
async function buildAll(folder: string): Promise<StackCode> {
  const codeOf = (name: string) => bundle(entryOf(name), join(folder, name));
  const [apiCode, workerCode] = await Promise.all([codeOf("api"), codeOf("worker")]);
  return { apiCode, workerCode, siteFolder: buildSite(join(folder, "site")) };
}

/** Builds the code and adds the stack. A cdk-nag finding without an explanation fails the synthesis. */
export async function defineApp(app: App, build = buildAll): Promise<HelpStack> {
  const settings = readSettings(app);
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app, { verbose: true }));
  return new HelpStack(app, settings.stackName, { settings, ...(await build(join(app.outdir, "bundles"))) });
}
