import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Plugin } from "vite";

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const inLibrary = (name: string) => createRequire(import.meta.url).resolve(`swagger-ui-dist/${name}`);

/**
 * Adds the files of /docs to the site. Only what is needed of Swagger UI is copied, so the package does not depend on
 * it. They lie outside assets/, because the service worker fetches all of that folder for every player.
 */
export const referenceFiles = (): Plugin => ({
  name: "reference-files",
  async generateBundle() {
    const emit = (fileName: string, source: string) => this.emitFile({ type: "asset", fileName, source });
    const read = (name: string) => readFileSync(inLibrary(name), "utf8");
    for (const name of ["swagger-ui-bundle.js", "swagger-ui.css"]) emit(name, read(name));
    const licences = "swagger-ui-bundle.js.LICENSE.txt";
    emit(licences, ["NOTICE", "LICENSE", licences].map(read).join("\n"));

    emit("reference.css", readFileSync(here("reference.css"), "utf8"));
    // A plain script, since the sandbox could load a module only with CORS headers.
    const { outputFiles } = await build({ entryPoints: [here("reference.ts")], bundle: true, write: false });
    for (const { text } of outputFiles) emit("reference.js", text);
  },
});
