import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Code } from "aws-cdk-lib/aws-lambda";
import { buildSync } from "esbuild";

export const HANDLER = "index.handler";

// CommonJS dependencies call `require` for Node's own modules, and an ES module has none.
const REQUIRE_BANNER =
  'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);';

/** Bundles a Lambda entry point with all that it imports, the AWS SDK too: what was tested is what runs. */
export function bundle(entry: string, outdir: string): Code {
  // Chunks are named by their content, so those of an earlier build would be uploaded too.
  rmSync(outdir, { recursive: true, force: true });
  buildSync({
    entryPoints: { index: entry },
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    minify: true,
    // With them, a logged stack names the source files and their lines.
    sourcemap: true,
    sourcesContent: false,
    // Keeps what is imported dynamically out of the cold start.
    splitting: true,
    format: "esm",
    platform: "node",
    // Lambda runs Node 24, but the tests run this same bundle on the oldest Node that we support.
    target: "node20",
    // Only the ES builds of dependencies can be tree-shaken.
    mainFields: ["module", "main"],
    banner: { js: REQUIRE_BANNER },
  });
  // The service finds its spec through the package's name, so the bundle takes that name.
  writeFileSync(join(outdir, "package.json"), JSON.stringify({ name: "help-game", exports: { "./*": "./*" } }));
  for (const name of ["openapi.yaml", "export.schema.json"]) {
    copyFileSync(new URL(`../${name}`, import.meta.url), join(outdir, name));
  }
  return Code.fromAsset(outdir);
}
