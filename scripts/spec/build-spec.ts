// The OpenAPI document, generated from the operations and their schemas.
import { OpenAPIHono, type RouteConfig } from "@hono/zod-openapi";
import * as z from "zod";
import { BANNED } from "../../functions/accounts/players.ts";
import { MAX_KEY_LENGTH } from "../../functions/platform/http/idempotency-key.ts";
import type { Operation } from "../../functions/platform/http/operation.ts";
import {
  IDEMPOTENCY_KEY_REUSED,
  INSUFFICIENT_SCOPE,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  METHOD_NOT_ALLOWED,
  NOT_FOUND,
  Problem,
  type ProblemKind,
  RATE_LIMITED,
  TOO_LARGE,
  UNAUTHENTICATED,
  UNAVAILABLE,
} from "../../functions/platform/problems.ts";
import { API } from "../../functions/service.ts";
import manifest from "../../package.json" with { type: "json" };
import { COMMON_TAGS, INTRODUCTION } from "./introduction.ts";
import { withNamedTypes } from "./named-types.ts";
import { withOpenLists } from "./open-lists.ts";
import { problemSchema } from "./problem-schema.ts";
import { loadRoomSpecs } from "./room-spec.ts";

const SPECS = await loadRoomSpecs();
const EXAMPLES: Record<string, unknown> = Object.assign({}, ...SPECS.map(({ examples }) => examples));
const TAGS: Record<string, string> = Object.assign({}, COMMON_TAGS, ...SPECS.map(({ tags }) => tags));

const rankOfTag = ({ tag }: Operation) => Object.keys(TAGS).indexOf(tag);
const OPERATIONS = API.operations.toSorted((a, b) => rankOfTag(a) - rankOfTag(b));

const REQUEST_HEADERS = {
  "Idempotency-Key": z
    .string()
    .min(1)
    .max(MAX_KEY_LENGTH)
    .describe("Makes a retry safe: the same key and body get the first success again, and change nothing."),
  "If-None-Match": z.string().describe("The `ETag` that you hold. If nothing has changed, the answer is 304."),
  "Help-Invite": z.string().describe("The `invite` of a private game or of a club, for a reader who is not in it."),
};

const retryAfter = {
  "Retry-After": { description: "Seconds to wait before asking again.", schema: { type: "integer" as const } },
};
const pollHeaders = {
  ETag: { description: "Names this reader's view.", schema: { type: "string" as const } },
  ...retryAfter,
};

const needsScope = ({ access }: Operation) => access === "read" || access === "play" || access === "manage";

/** An operation's own problems, and those that follow from its kind, in the order of their statuses. */
function problemsOf(operation: Operation): ProblemKind[] {
  const { access, params, method, headers, problems } = operation;
  const takesToken = needsScope(operation) || access === "watch";
  const common = [
    INVALID_REQUEST,
    (takesToken || access === "operator") && UNAUTHENTICATED,
    (access === "play" || access === "manage") && INSUFFICIENT_SCOPE,
    takesToken && !operation.evenIfBanned && BANNED,
    (params !== undefined || access === "operator") && NOT_FOUND,
    method !== "get" && TOO_LARGE,
    headers?.includes("Idempotency-Key") && IDEMPOTENCY_KEY_REUSED,
    RATE_LIMITED,
    INTERNAL_ERROR,
    UNAVAILABLE,
  ];
  return byStatus([...problems, ...common.flatMap((kind) => kind || [])]);
}

const byStatus = (kinds: ProblemKind[]) => [...new Set(kinds)].sort((a, b) => a.status - b.status);

function problemResponse(kinds: ProblemKind[]) {
  const examples = kinds.map(({ code }) => [code, { $ref: `#/components/examples/${code}` }]);
  const schema = { $ref: "#/components/schemas/Problem" };
  return {
    description: kinds.map(({ code, title }) => `\`${code}\`: ${title}.`).join(" "),
    ...((kinds.includes(RATE_LIMITED) || kinds.includes(UNAVAILABLE)) && { headers: retryAfter }),
    content: { "application/problem+json": { schema, examples: Object.fromEntries(examples) } },
  };
}

/** An operation's problems, grouped by status. */
function problemGroups(operation: Operation) {
  const kinds = problemsOf(operation);
  const statuses = new Set(kinds.map(({ status }) => status));
  return [...statuses].map((status) => {
    const own = kinds.filter((kind) => kind.status === status);
    const name = own
      .map(({ code }) => code)
      .join("-or-")
      .replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
    return { status, kinds: own, name };
  });
}

const problemResponses = (operation: Operation): RouteConfig["responses"] =>
  Object.fromEntries(
    problemGroups(operation).map(({ status, name }) => [status, { $ref: `#/components/responses/${name}` }]),
  );

function mediaOf(schema: z.ZodType, example?: unknown) {
  const name = schema.meta()?.id ?? "";
  if (example !== undefined) return { schema, example };
  return { schema, examples: name in EXAMPLES ? { [name]: { $ref: `#/components/examples/${name}` } } : undefined };
}

function successResponses({ answer, headers }: Operation): RouteConfig["responses"] {
  const { status, description, schema, isText, textType = "text/plain", noContent } = answer;
  const isPolled = headers?.includes("If-None-Match");
  return {
    [status]: {
      description,
      ...(isPolled && { headers: pollHeaders }),
      ...(schema && { content: { [isText ? textType : "application/json"]: mediaOf(schema) } }),
    },
    ...(noContent && { 204: { description: noContent } }),
    ...(isPolled && { 304: { description: "Nothing has changed.", headers: pollHeaders } }),
  };
}

function securityOf(operation: Operation): RouteConfig["security"] {
  if (operation.access === "operator") return [{ operator: [] }];
  if (operation.access === "watch") return [{ bearer: [] }, { oauth: ["read"] }, {}];
  if (operation.access === "read" || operation.access === "play")
    return [{ bearer: [] }, { oauth: [operation.access] }];
  return needsScope(operation) ? [{ bearer: [] }] : [];
}

function routeOf(operation: Operation): RouteConfig {
  const { id, method, path, tag, summary, description, access, params, query, headers = [], body } = operation;
  return {
    ...{ method, path, summary },
    operationId: id,
    tags: [tag],
    description: needsScope(operation) ? `${description}\n\nScope: \`${access}\`.` : description,
    security: securityOf(operation),
    request: {
      params,
      query,
      headers: z.object(Object.fromEntries(headers.map((name) => [name, REQUEST_HEADERS[name].optional()]))),
      body: body && {
        required: !body.optional,
        content: { "application/json": mediaOf(body.documentedAs ?? body.schema, body.example) },
      },
    },
    responses: { ...successResponses(operation), ...problemResponses(operation) },
  };
}

export function buildSpec() {
  const generator = new OpenAPIHono();
  const registry = generator.openAPIRegistry;
  registry.registerComponent("securitySchemes", "bearer", {
    type: "http",
    scheme: "bearer",
    description: "A token from `signUp`, `signIn` or `createToken`.",
  });
  registry.registerComponent("securitySchemes", "operator", {
    type: "http",
    scheme: "bearer",
    description: "The site's `HELP_OPERATOR_TOKEN`. No player's token opens these routes.",
  });
  for (const [name, scheme] of SPECS.flatMap(({ securitySchemes = {} }) => Object.entries(securitySchemes))) {
    registry.registerComponent("securitySchemes", name, scheme);
  }
  for (const [name, value] of Object.entries(EXAMPLES)) registry.registerComponent("examples", name, { value });
  const problems = [...new Set(OPERATIONS.flatMap(problemsOf))];
  for (const kind of problems) {
    registry.registerComponent("examples", kind.code, { value: new Problem(kind, kind.title).document });
  }
  const groups = new Map(OPERATIONS.flatMap(problemGroups).map(({ name, kinds }) => [name, kinds]));
  for (const [name, kinds] of groups) registry.registerComponent("responses", name, problemResponse(kinds));
  registry.register("Problem", problemSchema(byStatus([...problems, METHOD_NOT_ALLOWED])).clone());
  for (const schema of SPECS.flatMap(({ schemas = [] }) => schemas)) {
    registry.register(schema.meta()?.id ?? "", schema.describe(schema.description ?? ""));
  }
  for (const operation of OPERATIONS) registry.registerPath(routeOf(operation));
  for (const webhook of SPECS.flatMap(({ webhooks = [] }) => webhooks)) registry.registerWebhook(webhook);
  const document = generator.getOpenAPI31Document({
    openapi: "3.1.0",
    info: {
      title: "HELP!",
      version: manifest.version,
      description: [INTRODUCTION, ...SPECS.flatMap(({ introduction }) => introduction ?? [])].join("\n"),
      license: { name: "MIT", url: "https://opensource.org/license/mit" },
    },
    servers: [{ url: "/", description: "The server that this document came from." }],
    tags: Object.entries(TAGS).map(([name, description]) => ({ name, description })),
  });
  return withOpenLists(withNamedTypes(document));
}
