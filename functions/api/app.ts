// The HTTP API. Lambda and the local server run this same app.
import { type Context, Hono } from "hono";
import { randomId } from "../ids.ts";
import type { Services } from "../services.ts";
import { StoreUnavailable } from "../store/dynamo.ts";
import { authenticate } from "./authenticate.ts";
import { type Call, NOT_MODIFIED, type Operation } from "./operation.ts";
import { OPERATIONS } from "./operations.ts";
import { Problem } from "./problems.ts";
import { readInput } from "./read-input.ts";

/** What the server that runs the app knows of a request. */
export interface Connection {
  requestId?: string;
}

type AppContext = Context<{ Bindings: Connection | undefined }>;

/** One request's answer in the making. */
interface Exchange {
  headers: Record<string, string>;
  playerId?: string;
}

type Handler = (c: AppContext, exchange: Exchange) => Promise<Response>;

const COMMON_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "ETag, Retry-After, Request-Id",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

const PREFLIGHT_HEADERS = {
  "access-control-allow-methods": "GET, POST, PATCH, DELETE",
  "access-control-allow-headers": "Authorization, Content-Type, Help-Invite, Idempotency-Key, If-None-Match, *",
  "access-control-max-age": "86400",
};

const json = (body: unknown, status: number, headers: Record<string, string>, type = "application/json") =>
  new Response(JSON.stringify(body), { status, headers: { ...headers, "content-type": type } });

export function createApp(services: Services) {
  const app = new Hono<{ Bindings: Connection | undefined }>();
  const route = (name: string, handler: Handler) => (c: AppContext) => answer(services, name, handler, c);

  for (const operation of OPERATIONS) {
    const handler = route(operation.id, (c, exchange) => perform(services, operation, c, exchange));
    app.on(operation.method, operation.path.replace(/{(\w+)}/g, ":$1"), handler);
  }
  for (const path of ["/openapi.yaml", "/openapi.json", "/docs"] as const) {
    const handler = route(path, async (_, { headers }) => {
      // Loaded on demand, so that no move's cold start pays for the spec.
      const document = await (await import("./documents.ts")).documentAt(path);
      return new Response(document.text, { headers: { ...headers, ...document.headers } });
    });
    app.get(path, handler);
  }
  app.options(
    "*",
    route(
      "preflight",
      async (_, { headers }) => new Response(null, { status: 204, headers: { ...headers, ...PREFLIGHT_HEADERS } }),
    ),
  );
  app.notFound(
    route("unknown", async ({ req }) => {
      throw new Problem("not-found", `There is no route ${req.method} ${req.path.slice(0, 200)}`);
    }),
  );
  return app;
}

/** Runs a handler, turns whatever it throws into a problem document, and logs one line. */
async function answer({ logger }: Services, route: string, handler: Handler, c: AppContext): Promise<Response> {
  const began = performance.now();
  const requestId = c.env?.requestId ?? randomId(12);
  const exchange: Exchange = { headers: { ...COMMON_HEADERS, "request-id": requestId } };
  const commonHeaders = { ...exchange.headers };
  let code: string | undefined;
  const response = await handler(c, exchange).catch((error: unknown) => {
    if (!(error instanceof Problem)) logger.error("request failed", { requestId, route }, error);
    const { document, retryAfter } = asProblem(error, requestId);
    code = document.code;
    const headers = {
      ...commonHeaders,
      ...(retryAfter !== undefined && { "retry-after": String(retryAfter) }),
      ...(document.status === 401 && { "www-authenticate": "Bearer" }),
    };
    return json(document, document.status, headers, "application/problem+json");
  });
  const ms = Math.round(performance.now() - began);
  logger.info("request", { requestId, route, status: response.status, code, player: exchange.playerId, ms });
  return response;
}

function asProblem(error: unknown, requestId: string): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof StoreUnavailable) {
    return new Problem("unavailable", "The store did not answer. Retrying with the same key is safe", {
      retryAfter: 1,
    });
  }
  return new Problem("internal-error", `The operator can find this fault under the request id ${requestId}`);
}

async function perform(services: Services, operation: Operation, c: AppContext, exchange: Exchange) {
  const identify = () => authenticate(services, operation.access, c.req.header("authorization"));
  const prepare = async () => {
    const input = { services, ...(await readInput(c.req, operation)) };
    return { input, early: await operation.readEarly?.(input) };
  };
  // Side by side to save a round trip; a bad token is still the first complaint.
  const [caller, prepared] = await Promise.allSettled([identify(), prepare()]);
  if (caller.status === "rejected") throw caller.reason;
  exchange.playerId = caller.value?.playerId;
  if (prepared.status === "rejected") throw prepared.reason;

  const { headers } = exchange;
  const call: Call = {
    ...prepared.value.input,
    caller: caller.value,
    path: c.req.path,
    header: (name) => c.req.header(name),
    setHeader: (name, value) => {
      headers[name] = value;
    },
    signal: () => c.req.raw.signal,
    reauthenticate: identify,
  };
  const body = await operation.handle(call, prepared.value.early);
  if (body === NOT_MODIFIED) return new Response(null, { status: 304, headers });
  const { status, schema } = operation.answer;
  return schema ? json(body, status, headers) : new Response(null, { status, headers });
}
