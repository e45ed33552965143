import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { defineConfig, type Plugin } from "vite";
import { catalogueOf } from "../locales/catalogue.ts";
import { LANGUAGES } from "../locales/languages.ts";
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

/** Without JavaScript the page cannot choose a language, so it says what it needs in all of them. */
const noScript = (): Plugin => ({
  name: "no-script",
  transformIndexHtml(html) {
    const sentences = LANGUAGES.map((language) => {
      const source = readFileSync(here(`../locales/generated/texts-${language}-all.txt`), "utf8");
      return catalogueOf(language, source).say("app-needs-javascript");
    });
    return html.replace("<noscript>", `<noscript>${sentences.join(" / ")}`);
  },
});

export default defineConfig({
  root: here("."),
  // Relative addresses let one build run at the top of a host, or under any path.
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact", development: false } },
  plugins: [referenceFiles(), noScript(), serviceWorker()],
  build: {
    outDir: here("../dist/web"),
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // What the first screen needs is one script and one style sheet: they pack better, and the rules keep their order.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "page", tags: ["$initial"] }] } } },
  },
});
