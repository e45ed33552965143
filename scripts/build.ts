// Builds dist/, which `npm start` runs and the package ships. It does nothing while the sources are unchanged.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { generateCatalogues } from "./catalogues.ts";

const SOURCES = ["domain", "functions", "client", "cli", "web", "locales", "scripts"];
const STAMP = "dist/.built";

function fingerprint(): string {
  const files = SOURCES.flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hash = createHash("sha256");
  for (const file of [...files.sort(), "package.json", "package-lock.json"])
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

generateCatalogues();
const wanted = fingerprint();
if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== wanted) {
  rmSync("dist", { recursive: true, force: true });
  await build({
    entryPoints: ["cli/main.ts", "cli/threads/arena.ts", "cli/threads/think.ts", "client/index.ts", "domain/index.ts"],
    outbase: ".",
    outdir: "dist",
    chunkNames: "chunks/[name]-[hash]",
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
  });
  // Loaded only now, so that a start with nothing to build stays quick.
  const vite = await import("vite");
  await vite.build({ configFile: "web/vite.config.ts", logLevel: "warn", build: { emptyOutDir: true } });
  writeFileSync(STAMP, wanted);
}
