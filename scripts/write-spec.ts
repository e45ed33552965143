import { writeFileSync } from "node:fs";
import { specAsYaml } from "../functions/api/documents.ts";

writeFileSync("openapi.yaml", specAsYaml());
