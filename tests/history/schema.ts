import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";

const schema = JSON.parse(readFileSync(new URL("../../export.schema.json", import.meta.url), "utf8"));

export const matchesSchema = addFormats(new Ajv({ strict: false })).compile(schema);
