// The HTTP API. Lambda and the local server run this same app.
import { Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { requestId } from "hono/request-id";
import { TrieRouter } from "hono/router/trie-router";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { stopwatchMs } from "../clock.ts";
import { randomTag } from "../ids.ts";
import { INTERNAL_ERROR, METHOD_NOT_ALLOWED, NOT_FOUND, Problem, UNAVAILABLE } from "../problems.ts";
import type { Services } from "../services.ts";
import { NewerItem, StoreUnavailable } from "../store/port.ts";
import type { Endpoint, Exchange, HttpEnv } from "./exchange.ts";
import type { Authenticate, Operation } from "./operation.ts";
import { perform } from "./perform.ts";

/** All that the rooms give the HTTP layer. */
export interface Api {
  operations: Operation[];
  endpoints: Endpoint[];
  authenticate: Authenticate;
}

export type App = Hono<HttpEnv>;

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE"];

/** `cors` could add the first two, but it then copies every answer into a stream, which a move would pay for. */
const COMMON_HEADERS = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "ETag, Retry-After, Request-Id, Date",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

const preflight = cors({
  allowMethods: METHODS,
  allowHeaders: ["Authorization", "Content-Type", "Help-Invite", "Idempotency-Key", "If-None-Match", "*"],
  maxAge: 86_400,
});

export function createApp(services: Services, { operations, endpoints, authenticate }: Api): App {
  // The default router compiles all routes at the first request, which would be part of every cold start.
  const app = new Hono<HttpEnv>({ router: new TrieRouter() });
  // No id that a caller sends is short enough, so nobody can choose under which id they are logged.
  app.use(
    requestId({ headerName: "Request-Id", limitLength: 0, generator: ({ env }) => env.requestId ?? randomTag(12) }),
  );
  app.use(logRequests(services), addCommonHeaders);
  app.options("*", named("preflight"), preflight);
  for (const operation of operations) {
    const path = operation.path.replace(/{(\w+)}/g, ":$1");
    app.on(operation.method, path, named(operation.id), (exchange) =>
      perform(services, authenticate, operation, exchange),
    );
  }
  for (const { method, path, handle } of endpoints) {
    app.on(method, path, named(path), (exchange) => handle(services, exchange));
  }
  app.notFound((exchange) => answerWith(exchange, noSuchRoute(app, exchange)));
  app.onError((error, exchange) => answerWith(exchange, asProblem(services, error, exchange)));
  return app;
}

const logRequests =
  ({ logger, metrics }: Services): MiddlewareHandler<HttpEnv> =>
  async (exchange, next) => {
    const began = stopwatchMs();
    await next();
    const ms = Math.round(stopwatchMs() - began);
    const { requestId, route = "unknown", problemCode, playerId } = exchange.var;
    logger.info("request", { requestId, route, status: exchange.res.status, code: problemCode, player: playerId, ms });
    metrics?.noteRequest(route, exchange.res.status, ms);
  };

const addCommonHeaders: MiddlewareHandler<HttpEnv> = (exchange, next) => {
  for (const [name, value] of Object.entries(COMMON_HEADERS)) exchange.header(name, value);
  return next();
};

/** Says what the log calls a route. */
const named =
  (route: string): MiddlewareHandler<HttpEnv> =>
  (exchange, next) => {
    exchange.set("route", route);
    return next();
  };

function noSuchRoute({ router }: App, exchange: Exchange): Problem {
  const { method, path } = exchange.req;
  const shown = path.slice(0, 200);
  const methods = METHODS.filter((other) => router.match(other, path)[0].some(([[, route]]) => route.method === other));
  if (methods.length === 0) return new Problem(NOT_FOUND, `There is no route ${method} ${shown}`);
  exchange.header("allow", [...methods, ...(methods.includes("GET") ? ["HEAD"] : []), "OPTIONS"].join(", "));
  return new Problem(METHOD_NOT_ALLOWED, `${shown} takes ${methods.join(" or ")}, and not ${method}`);
}

/** Any other error than a problem is logged, and its cause stays hidden from the caller. */
function asProblem({ logger }: Services, error: Error, exchange: Exchange): Problem {
  if (error instanceof Problem) return error;
  const { requestId, route } = exchange.var;
  logger.error("request failed", { requestId, route }, error);
  if (error instanceof StoreUnavailable) {
    return new Problem(UNAVAILABLE, "The store did not answer. Retrying with the same key is safe", {
      retryAfter: 1,
    });
  }
  if (error instanceof NewerItem) return new Problem(UNAVAILABLE, error.message, { retryAfter: 5 });
  return new Problem(INTERNAL_ERROR, `The operator can find this fault under the request id ${requestId}`);
}

function answerWith(exchange: Exchange, { document, retryAfter }: Problem): Response {
  exchange.set("problemCode", document.code);
  if (retryAfter !== undefined) exchange.header("retry-after", String(retryAfter));
  if (document.status === 401) exchange.header("www-authenticate", "Bearer");
  const status = document.status as ContentfulStatusCode;
  return exchange.body(JSON.stringify(document), status, { "content-type": "application/problem+json" });
}
