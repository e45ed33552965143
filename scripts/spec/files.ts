// The text of the files that `npm run spec` writes.
import { stringify } from "yaml";
import * as z from "zod";
import { GameExport } from "../../domain/history/export.ts";
import { buildSpec } from "./build-spec.ts";

/** Also readable as YAML 1.1, where a bare `no` (one of our cards) would be false. */
export const specAsYaml = (): string =>
  stringify(buildSpec(), { aliasDuplicateObjects: false, blockQuote: "literal", compat: "yaml-1.1", lineWidth: 120 });

export const exportSchemaAsJson = (): string =>
  `${JSON.stringify({ title: "A HELP! game export", ...z.toJSONSchema(GameExport, { io: "input" }) }, null, 2)}\n`;
