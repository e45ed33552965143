// The spec and its reference page. `npm run spec` has built the files, so no generator runs in the service.
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parse } from "yaml";
import { DOCS_PAGE, docsPolicy } from "./docs-page.ts";

/** Found through the package's own name, which works from the sources, from dist/ and in a Lambda bundle. */
const read = (name: string) =>
  readFile(join(dirname(createRequire(import.meta.url).resolve("help-game/package.json")), name), "utf8");

/** The file names `/` as its server, and OAuth's endpoints from there. A site under a path names that path instead. */
const readYaml = async (basePath: string) =>
  (await read("openapi.yaml"))
    .replace(/^(servers:\n {2}- url: )\/$/m, (_, key) => key + basePath)
    .replace(/^ +(authorizationUrl|tokenUrl): /gm, (key) => key + basePath.replace(/\/$/, ""));

const readSpec = async (basePath: string) => parse(await readYaml(basePath));

const DOCUMENTS = {
  "/export.schema.json": {
    render: () => read("export.schema.json"),
    headers: { "content-type": "application/schema+json" },
  },
  "/openapi.yaml": {
    render: readYaml,
    headers: { "content-type": "application/yaml; charset=utf-8" },
  },
  "/openapi.json": {
    render: async (basePath: string) => JSON.stringify(await readSpec(basePath)),
    headers: { "content-type": "application/json" },
  },
  "/docs": {
    render: async () => DOCS_PAGE,
    headers: { "content-type": "text/html; charset=utf-8" },
  },
};

const rendered = new Map<string, string>();

export async function documentAt(path: keyof typeof DOCUMENTS, publicUrl: string) {
  const basePath = new URL(publicUrl).pathname;
  const { render, headers } = DOCUMENTS[path];
  const text = rendered.get(basePath + path) ?? (await render(basePath));
  rendered.set(basePath + path, text);
  const policy = path === "/docs" && { "content-security-policy": docsPolicy(publicUrl) };
  return { text, headers: { ...headers, ...policy, "cache-control": "public, max-age=300" } };
}
