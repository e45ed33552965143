import openapiTS, { astToString } from "openapi-typescript";
import { parse } from "yaml";
import { withKnownValuesOnly } from "./spec/open-lists.ts";

const HEADER = "// Generated from openapi.yaml by `npm run spec`. Do not edit.\n\n";

/** The text of client/schema.ts. A field with a default stays optional, since a request may leave it out. */
export const clientSchemaFor = async (spec: string): Promise<string> =>
  HEADER + astToString(await openapiTS(withKnownValuesOnly(parse(spec)), { defaultNonNullable: false }));
