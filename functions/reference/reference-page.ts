import { createHash } from "node:crypto";
import { html, raw } from "hono/html";
import { Marked } from "marked";
import type {
  ContentObject,
  HeaderObject,
  OpenAPIObject,
  OperationObject,
  PathsObject,
  ReferenceObject,
  ResponseObject,
  SchemaObject,
} from "openapi3-ts/oas31";
import { REFERENCE_STYLE } from "./reference-style.ts";

/** The page's Content-Security-Policy: its one style element, and nothing else. */
export const REFERENCE_PAGE_POLICY = [
  "default-src 'none'",
  `style-src 'sha256-${createHash("sha256").update(REFERENCE_STYLE).digest("base64")}'`,
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

type Html = ReturnType<typeof html> | "";
type Schema = SchemaObject | ReferenceObject;
type Operation = OperationObject & { anchor: string; title: string; method: string; path: string };
type Group = { anchor: string; name: string; description?: string; operations: Operation[] };

const METHODS = ["get", "post", "put", "patch", "delete", "head", "options", "trace"] as const;
const LIMITS = {
  format: "format",
  minimum: "at least",
  exclusiveMinimum: "above",
  maximum: "at most",
  exclusiveMaximum: "below",
  minLength: "least length",
  maxLength: "most length",
  minItems: "fewest items",
  maxItems: "most items",
  pattern: "pattern",
  default: "default",
} as const;

/** Renders an OpenAPI 3.1 document as one HTML page that has no script and loads nothing. */
export async function referencePage(spec: OpenAPIObject): Promise<string> {
  const groups = groupOperations(spec);
  const schemas = Object.entries(spec.components?.schemas ?? {}).sort(([a], [b]) => a.localeCompare(b));
  const page = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${spec.info.title}: reference</title>
<style>${raw(REFERENCE_STYLE)}</style>
</head>
<body>
<a class="skip" href="#introduction">Skip to the content</a>
<nav aria-label="Contents"><ul>
<li><a href="#introduction">Introduction</a></li>
${groups.map(groupLinks)}
${schemas.length > 0 && html`<li><a href="#schemas">Schemas</a></li>`}
</ul></nav>
<main id="introduction">
<h1>${spec.info.title}</h1>
<p><small>Version ${spec.info.version}. Also as <a href="openapi.yaml">YAML</a> and <a href="openapi.json">JSON</a>.</small></p>
${prose(spec.info.description)}
${groups.map((group) => groupSection(spec, group))}
${schemas.length > 0 && html`<section id="schemas"><h2>Schemas</h2>${schemas.map(schemaArticle)}</section>`}
</main>
</body>
</html>`;
  return page.toString();
}

function groupOperations(spec: OpenAPIObject): Group[] {
  const routes = operationsOf(spec.paths, "operation");
  const tagOf = (operation: Operation) => operation.tags?.[0] ?? "Other";
  const names = new Set([...(spec.tags ?? []).map((tag) => tag.name), ...routes.map(tagOf)]);
  const tagged = [...names].map((name) => ({
    anchor: anchor("tag", name),
    name,
    description: spec.tags?.find((tag) => tag.name === name)?.description,
    operations: routes.filter((operation) => tagOf(operation) === name),
  }));
  const webhooks = { anchor: "webhooks", name: "Webhooks", operations: operationsOf(spec.webhooks, "webhook") };
  return [...tagged, webhooks].filter((group) => group.operations.length > 0);
}

function operationsOf(paths: PathsObject | undefined, kind: string): Operation[] {
  return Object.entries(paths ?? {}).flatMap(([path, item]) =>
    METHODS.flatMap((method) => {
      const operation = item[method];
      if (!operation) return [];
      const name = operation.operationId ?? `${method} ${path}`;
      const parameters = [...(item.parameters ?? []), ...(operation.parameters ?? [])];
      return { ...operation, method, path, parameters, anchor: anchor(kind, name), title: operation.summary ?? name };
    }),
  );
}

function groupLinks(group: Group): Html {
  const links = group.operations.map(({ anchor, title }) => html`<li><a href="#${anchor}">${title}</a></li>`);
  return html`<li><a href="#${group.anchor}">${group.name}</a><ul>${links}</ul></li>`;
}

function groupSection(spec: OpenAPIObject, group: Group): Html {
  return html`<section id="${group.anchor}"><h2>${group.name}</h2>${prose(group.description)}
${group.operations.map((operation) => operationArticle(spec, operation))}</section>`;
}

function operationArticle(spec: OpenAPIObject, operation: Operation): Html {
  const { anchor, title, method, path, requestBody } = operation;
  const parameters = (operation.parameters ?? []).map((given) => {
    const parameter = resolve(spec.components?.parameters, given);
    return field(parameter.name, parameter, parameter.in);
  });
  const body = requestBody && resolve(spec.components?.requestBodies, requestBody);
  const responses = Object.entries(operation.responses ?? {}).map(([status, response]) =>
    responseDetails(spec, status, resolve<ResponseObject>(spec.components?.responses, response)),
  );
  return html`<article id="${anchor}"><h3><a href="#${anchor}">${title}</a></h3>
<p class="route"><span class="mark ${method}">${method.toUpperCase()}</span> <code>${path}</code></p>
${notes([operation.deprecated && "Deprecated", authentication(spec, operation)])}${prose(operation.description)}
${parameters.length > 0 && html`<h4>Parameters</h4><dl>${parameters}</dl>`}
${body && html`<h4>Body${!body.required && " (optional)"}</h4>${prose(body.description)}${content(spec, body.content)}`}
${responses.length > 0 && html`<h4>Responses</h4>${responses}`}</article>`;
}

function authentication(spec: OpenAPIObject, operation: Operation): string {
  const ways = (operation.security ?? spec.security ?? []).map((way) =>
    Object.entries(way).map(([scheme, scopes]) => (scopes.length > 0 ? `${scheme} (${scopes.join(", ")})` : scheme)),
  );
  return `Authentication: ${ways.map((schemes) => schemes.join(" and ") || "none").join(" or ") || "none"}`;
}

function responseDetails(spec: OpenAPIObject, status: string, response: ResponseObject): Html {
  const [summary = "", ...rest] = response.description.split("\n\n");
  const headers = Object.entries(response.headers ?? {}).map(([name, header]) =>
    field(name, resolve(spec.components?.headers, header), "header"),
  );
  return html`<details${status.startsWith("2") && " open"}>
<summary><span class="mark status-${status[0]}">${status}</span> ${raw(markdown.parseInline(summary, { async: false }))}</summary>
${prose(rest.join("\n\n"))}${headers.length > 0 && html`<dl>${headers}</dl>`}${content(spec, response.content)}</details>`;
}

function content(spec: OpenAPIObject, media: ContentObject = {}): Html[] {
  return Object.entries(media).map(([mediaType, { schema = {}, example, examples = {} }]) => {
    const named = Object.entries(examples).map(([name, given]) => {
      const { summary = name, value } = resolve(spec.components?.examples, given);
      return exampleBlock(value, `Example: ${summary}`);
    });
    return html`<p>${typeOf(schema)} <small>${mediaType}</small></p>${explain(schema)}${exampleBlock(example)}${named}`;
  });
}

function schemaArticle([name, schema]: [string, Schema]): Html {
  const id = anchor("schema", name);
  return html`<article id="${id}"><h3><a href="#${id}">${name}</a></h3><p>${typeOf(schema)}</p>${explain(schema)}</article>`;
}

/** A parameter, a header or a property. */
function field(name: string, { schema = {}, required, description, example }: HeaderObject, place?: string): Html {
  return html`<dt><code>${name}</code> ${typeOf(schema)} ${notes([place, required ? "required" : "optional"])}</dt>
<dd>${explain({ ...schema, description: description ?? schema.description })}${exampleBlock(example)}</dd>`;
}

/** A schema's type on one line. A named schema is a link and is never expanded, so recursion ends. */
function typeOf(schema: Schema): Html {
  if (isReference(schema)) {
    const name = nameOf(schema);
    return html`<a href="#${anchor("schema", name)}">${name}</a>`;
  }
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values)
    return join(
      values.map((value) => html`<code>${JSON.stringify(value)}</code>`),
      " | ",
    );
  const choices = schema.oneOf ?? schema.anyOf;
  if (choices) return join(choices.map(typeOf), " | ");
  // A part without a type only adds a description to the other parts.
  if (schema.allOf) return join(schema.allOf.filter(hasType).map(typeOf), " and ");
  const named = (type: string) =>
    type === "array" && schema.items ? html`array of (${typeOf(schema.items)})` : html`${type}`;
  return join([schema.type ?? "any"].flat().map(named), " | ");
}

/** All that a schema says besides its type. */
function explain(schema: Schema): Html {
  if (isReference(schema)) return prose(schema.description);
  const limits = Object.entries(schema).flatMap(([keyword, value]) =>
    isLimit(keyword) ? `${LIMITS[keyword]} ${typeof value === "string" ? value : JSON.stringify(value)}` : [],
  );
  const properties = Object.entries(schema.properties ?? {}).map(([name, property]) =>
    field(name, { schema: property, required: schema.required?.includes(name) }),
  );
  if (typeof schema.additionalProperties === "object") {
    properties.push(field("(any name)", { schema: schema.additionalProperties }));
  }
  const parts = [schema.items ?? [], schema.allOf ?? []].flat().map(explain);
  const choices = (schema.oneOf ?? schema.anyOf ?? []).map((choice, index) =>
    "properties" in choice ? html`<p><small>Form ${index + 1}</small></p>${explain(choice)}` : explain(choice),
  );
  const examples = (schema.examples ?? [schema.example]).map((example) => exampleBlock(example));
  return html`${prose(schema.description)}${notes(limits)}${properties.length > 0 && html`<dl>${properties}</dl>`}${parts}${choices}${examples}`;
}

function exampleBlock(value: unknown, label = "Example"): Html {
  if (value === undefined) return "";
  const text = html`<code>${JSON.stringify(value, null, 2)}</code>`;
  const caption = html`<small>${label}</small>`;
  return typeof value === "object" ? html`<p>${caption}</p><pre>${text}</pre>` : html`<p>${caption} ${text}</p>`;
}

// Markdown passes HTML through, which would swallow a placeholder such as <token>. An image would be a request.
const markdown = new Marked({
  renderer: { html: ({ text }) => String(html`${text}`), image: ({ text }) => String(html`${text}`) },
});

function prose(text: string | undefined): Html {
  return text ? raw(markdown.parse(text, { async: false })) : "";
}

function notes(texts: (string | false | undefined)[]): Html {
  const text = texts.filter(Boolean).join(" · ");
  return text ? html`<small>${text}</small>` : "";
}

function join(parts: Html[], separator: string): Html {
  return html`${parts.map((part, index) => html`${index > 0 && separator}${part}`)}`;
}

function resolve<T extends object>(
  named: Record<string, T | ReferenceObject> | undefined,
  given: T | ReferenceObject,
): T {
  if (!isReference(given)) return given;
  const found = named?.[nameOf(given)];
  if (!found) throw new Error(`The OpenAPI document has no ${given.$ref}`);
  return resolve(named, found);
}

const anchor = (kind: string, name: string) => `${kind}-${name.replace(/[^\p{L}\p{N}._-]+/gu, "-")}`;
const nameOf = ({ $ref }: ReferenceObject) => $ref.slice($ref.lastIndexOf("/") + 1);
const isReference = (value: object): value is ReferenceObject => "$ref" in value;
const isLimit = (keyword: string): keyword is keyof typeof LIMITS => Object.hasOwn(LIMITS, keyword);
const hasType = (schema: Schema) => ["$ref", "type", "oneOf", "anyOf", "enum", "const"].some((key) => key in schema);
