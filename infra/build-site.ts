import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const VITE = join(dirname(createRequire(import.meta.url).resolve("vite/package.json")), "bin/vite.js");
const WEB = fileURLToPath(new URL("../web", import.meta.url));

/** Builds the browser client afresh, so that a deploy never ships a stale dist/. Vite has no synchronous API. */
export function buildSite(outdir: string): string {
  const args = [VITE, "build", WEB, "--outDir", resolve(outdir), "--emptyOutDir", "--logLevel", "warn"];
  execFileSync(process.execPath, args, { env: { ...process.env, NODE_ENV: "production" } });
  return outdir;
}
