// The HTTP API. Lambda and the local server run this same app.
import { type Context, Hono } from "hono";
import { stopwatchMs } from "../clock.ts";
import { allRoutes } from "../feature.ts";
import { randomId } from "../ids.ts";
import { Problem } from "../problems.ts";
import type { Services } from "../services.ts";
import { StoreUnavailable } from "../store/port.ts";
import type { Operation } from "./operation.ts";
import { type Exchange, json, perform } from "./perform.ts";

/** What the server that runs the app knows of a request. */
export interface Connection {
  requestId?: string;
  address?: string;
}

type AppContext = Context<{ Bindings: Connection | undefined }>;

type Handler = (exchange: Exchange) => Promise<Response>;

const COMMON_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "ETag, Retry-After, Request-Id, Date",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

const PREFLIGHT_HEADERS = {
  "access-control-allow-methods": METHODS.join(", "),
  "access-control-allow-headers": "Authorization, Content-Type, Help-Invite, Idempotency-Key, If-None-Match, *",
  "access-control-max-age": "86400",
};

export function createApp(services: Services) {
  const app = appWith(
    services,
    services.features.flatMap(({ routes = [] }) => routes),
  );
  let whole: Promise<typeof app> | undefined;
  app.notFound(async (c) => {
    whole ??= allRoutes(services.features).then((routes) => appWith(services, routes));
    return (await whole).fetch(c.req.raw, c.env);
  });
  return app;
}

function appWith(services: Services, operations: Operation[]) {
  const app = new Hono<{ Bindings: Connection | undefined }>();
  const route = (name: string, handler: Handler) => (c: AppContext) => answer(services, name, handler, c);

  for (const operation of operations) {
    const handler = route(operation.id, (exchange) => perform(services, operation, exchange));
    app.on(operation.method, operation.path.replace(/{(\w+)}/g, ":$1"), handler);
  }
  for (const { method, path, load } of services.features.flatMap(({ endpoints = [] }) => endpoints)) {
    const handler = route(path, async (exchange) => (await load())(services, exchange));
    app.on(method, path, handler);
  }
  for (const [path, load] of services.features.flatMap(({ documents = {} }) => Object.entries(documents))) {
    const handler = route(path, async ({ headers }) => {
      const document = await load(services);
      return new Response(document.text, { headers: { ...headers, ...document.headers } });
    });
    app.get(path, handler);
  }
  app.options(
    "*",
    route(
      "preflight",
      async ({ headers }) => new Response(null, { status: 204, headers: { ...headers, ...PREFLIGHT_HEADERS } }),
    ),
  );
  app.notFound(
    route("unknown", async ({ request, headers }) => {
      const path = request.path.slice(0, 200);
      const methods = METHODS.filter((method) => app.router.match(method, request.path)[0].length > 0);
      if (methods.length === 0) throw new Problem("not-found", `There is no route ${request.method} ${path}`);
      headers.allow = [...methods, ...(methods.includes("GET") ? ["HEAD"] : []), "OPTIONS"].join(", ");
      throw new Problem("method-not-allowed", `${path} takes ${methods.join(" or ")}, and not ${request.method}`);
    }),
  );
  return app;
}

/** Runs a handler, turns whatever it throws into a problem document, and logs one line. */
async function answer({ logger }: Services, route: string, handler: Handler, c: AppContext): Promise<Response> {
  const began = stopwatchMs();
  const requestId = c.env?.requestId ?? randomId(12);
  const commonHeaders = { ...COMMON_HEADERS, "request-id": requestId };
  const exchange: Exchange = { request: c.req, address: c.env?.address ?? "unknown", headers: { ...commonHeaders } };
  let code: string | undefined;
  const response = await handler(exchange).catch((error: unknown) => {
    if (!(error instanceof Problem)) logger.error("request failed", { requestId, route }, error);
    const { document, retryAfter } = asProblem(error, requestId);
    code = document.code;
    const headers = {
      ...commonHeaders,
      ...(retryAfter !== undefined && { "retry-after": String(retryAfter) }),
      ...(exchange.headers.allow && { allow: exchange.headers.allow }),
      ...(document.status === 401 && { "www-authenticate": "Bearer" }),
    };
    return json(document, document.status, headers, "application/problem+json");
  });
  const ms = Math.round(stopwatchMs() - began);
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
