// Holds every answer in the API tests to openapi.yaml.
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { parse } from "yaml";
import { withKnownValuesOnly } from "../../scripts/spec/open-lists.ts";

export const spec = parse(readFileSync(new URL("../../openapi.yaml", import.meta.url), "utf8"));

/** Clients must ignore unknown fields, but our own server may send only what it documents. */
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (typeof node !== "object" || node === null) return node;
  const copy = Object.fromEntries(Object.entries(node).map(([key, value]) => [key, closed(value)]));
  return node.type === "object" && node.properties ? { additionalProperties: false, ...copy } : copy;
}

const ajv = addFormats(new Ajv({ strict: false }));
ajv.addSchema({ $id: "spec", components: { schemas: closed(withKnownValuesOnly(spec).components.schemas) } });

export function checkSchema({ $ref }, value) {
  const validate = ajv.getSchema(`spec${$ref}`);
  if (!validate(value)) throw new Error(`Not a ${$ref}: ${ajv.errorsText(validate.errors)}\n${JSON.stringify(value)}`);
}

export const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    responses: Object.fromEntries(
      Object.entries(operation.responses).map(([status, response]) => [
        status,
        spec.components.responses[response.$ref?.split("/").at(-1)] ?? response,
      ]),
    ),
    path,
    method: method.toUpperCase(),
    pattern: new RegExp(`^${path.replace(/{\w+}/g, "[^/]+")}$`),
  })),
);

const PROBLEM = { content: { "application/problem+json": { schema: { $ref: "#/components/schemas/Problem" } } } };
const UNKNOWN_ROUTE = { 404: PROBLEM, 405: PROBLEM };

export function checkAnswer(method, url, { status, headers, body }) {
  const path = url.split("?")[0];
  const operation = operations.find((known) => known.method === method && known.pattern.test(path));
  const response = (operation?.responses ?? UNKNOWN_ROUTE)[status];
  const place = `${method} ${url} answered ${status}`;
  if (!response) throw new Error(`${place}, which the spec does not list: ${JSON.stringify(body)}`);
  if (headers.get("access-control-allow-origin") !== "*") throw new Error(`${place} without CORS`);
  if (!response.content) {
    if (body !== undefined) throw new Error(`${place} with a body`);
    return;
  }
  const media = response.content[headers.get("content-type").split(";")[0]];
  if (!media) throw new Error(`${place} as ${headers.get("content-type")}`);
  if (media.schema.$ref) checkSchema(media.schema, body);
  if (status >= 400 && (body.status !== status || (operation && !(body.code in media.examples)))) {
    throw new Error(`${place} with the unlisted problem ${JSON.stringify(body)}`);
  }
}
