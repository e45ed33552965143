import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type App, Validations } from "aws-cdk-lib";
import { AwsSolutionsChecks } from "cdk-nag";
import { buildSite } from "./build-site.ts";
import { bundle } from "./bundle.ts";
import { readSettings } from "./settings.ts";
import { HelpStack } from "./stack.ts";

const entryOf = (name: string) => fileURLToPath(new URL(`../functions/${name}/lambda.ts`, import.meta.url));

/** Bundles the code and adds the stack. A cdk-nag finding without an explanation fails the synthesis. */
export function defineApp(app: App): HelpStack {
  const settings = readSettings(app);
  const codeOf = (name: string) => bundle(entryOf(name), join(app.outdir, "bundles", name));
  const siteFolder = buildSite(join(app.outdir, "bundles", "site"));
  Validations.of(app).addPlugins(new AwsSolutionsChecks(app, { verbose: true }));
  return new HelpStack(app, "HelpGame", { settings, apiCode: codeOf("api"), workerCode: codeOf("worker"), siteFolder });
}
