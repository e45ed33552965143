import { writeFileSync } from "node:fs";
import { exportSchemaAsJson, specAsYaml } from "../functions/api/documents.ts";
import { clientSchemaFor } from "./client-schema.ts";

const spec = specAsYaml();
writeFileSync("openapi.yaml", spec);
writeFileSync("export.schema.json", exportSchemaAsJson());
writeFileSync("client/schema.ts", await clientSchemaFor(spec));
