import { writeFileSync } from "node:fs";
import { exportSchemaAsJson, specAsYaml } from "../functions/api/documents.ts";

writeFileSync("openapi.yaml", specAsYaml());
writeFileSync("export.schema.json", exportSchemaAsJson());
