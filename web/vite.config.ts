import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { defineConfig, type Plugin } from "vite";
import { referenceFiles } from "./reference/build.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** Builds sw.js apart from the page: it must keep its name, share no chunk, and know the release's files. */
const serviceWorker = (): Plugin => ({
  name: "service-worker",
  enforce: "post",
  async generateBundle(_options, bundle) {
    const assets = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
    const { outputFiles } = await build({
      entryPoints: [here("service-worker.ts")],
      define: { ASSET_NAMES: JSON.stringify(assets.sort()) },
      bundle: true,
      minify: true,
      target: "es2022",
      write: false,
    });
    for (const { text } of outputFiles) this.emitFile({ type: "asset", fileName: "sw.js", source: text });
  },
});

export default defineConfig({
  root: here("."),
  // Relative addresses let one build run at the top of a host, or under any path.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact", development: false } },
  plugins: [referenceFiles(), serviceWorker()],
  build: {
    outDir: here("../dist/web"),
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
  },
});
