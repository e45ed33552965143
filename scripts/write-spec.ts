import { writeFileSync } from "node:fs";
import { clientSchemaFor } from "./client-schema.ts";
import { exportSchemaAsJson, specAsYaml } from "./spec/files.ts";

const spec = specAsYaml();
writeFileSync("openapi.yaml", spec);
writeFileSync("export.schema.json", exportSchemaAsJson());
writeFileSync("client/schema.ts", await clientSchemaFor(spec));
