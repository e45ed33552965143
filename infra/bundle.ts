import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Code } from "aws-cdk-lib/aws-lambda";
import { build } from "rolldown";

export const HANDLER = "index.handler";

/** Bundles a Lambda entry point with all that it imports, the AWS SDK too: what was tested is what runs. */
export async function bundle(entry: string, outdir: string): Promise<Code> {
  await build({
    input: { index: entry },
    platform: "node",
    // Only the ES builds of dependencies can be tree-shaken.
    resolve: { mainFields: ["module", "main"] },
    // Lambda runs Node 24, but the tests run this same bundle on the oldest Node that we support.
    transform: { target: "node20" },
    output: {
      dir: outdir,
      // Chunks are named by their content, so those of an earlier build would be uploaded too.
      cleanDir: true,
      entryFileNames: "[name].mjs",
      chunkFileNames: "[name]-[hash].mjs",
      // Each file costs a cold start time, so all that it needs is in one. What is imported dynamically stays out.
      codeSplitting: { groups: [{ name: "start", tags: ["$initial"] }] },
      minify: true,
      // With them, a logged stack names the source files and their lines.
      sourcemap: true,
      sourcemapExcludeSources: true,
    },
  });
  // The service finds its spec through the package's name, so the bundle takes that name.
  writeFileSync(join(outdir, "package.json"), JSON.stringify({ name: "help-game", exports: { "./*": "./*" } }));
  for (const name of ["openapi.yaml", "export.schema.json"]) {
    copyFileSync(new URL(`../${name}`, import.meta.url), join(outdir, name));
  }
  return Code.fromAsset(outdir);
}
