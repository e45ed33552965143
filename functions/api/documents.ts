// The spec and its reference page, rendered once per process.

import { stringify } from "yaml";
import * as z from "zod";
import { GameExport } from "../../domain/history/export.ts";
import { REFERENCE_PAGE_POLICY, referencePage } from "./reference-page.ts";
import { buildSpec } from "./spec.ts";

const spec = buildSpec();

/** Also readable as YAML 1.1, where a bare `no` (one of our cards) would be false. */
export const specAsYaml = (): string =>
  stringify(spec, { aliasDuplicateObjects: false, blockQuote: "literal", compat: "yaml-1.1", lineWidth: 120 });

export const exportSchemaAsJson = (): string =>
  `${JSON.stringify({ title: "A HELP! game export", ...z.toJSONSchema(GameExport, { io: "input" }) }, null, 2)}\n`;

const DOCUMENTS = {
  "/export.schema.json": { render: exportSchemaAsJson, headers: { "content-type": "application/schema+json" } },
  "/openapi.yaml": { render: specAsYaml, headers: { "content-type": "application/yaml; charset=utf-8" } },
  "/openapi.json": { render: () => JSON.stringify(spec), headers: { "content-type": "application/json" } },
  "/docs": {
    render: () => referencePage(spec),
    headers: { "content-type": "text/html; charset=utf-8", "content-security-policy": REFERENCE_PAGE_POLICY },
  },
};

const rendered = new Map<string, string>();

export async function documentAt(path: keyof typeof DOCUMENTS) {
  const { render, headers } = DOCUMENTS[path];
  const text = rendered.get(path) ?? (await render());
  rendered.set(path, text);
  return { text, headers: { ...headers, "cache-control": "public, max-age=300" } };
}
