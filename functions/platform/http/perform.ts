// One operation, from the request to its success: limits, token, input, handler.
import { Problem, UNAUTHENTICATED } from "../problems.ts";
import type { Services } from "../services.ts";
import type { Exchange } from "./exchange.ts";
import { type Authenticate, type Call, NO_CONTENT, NOT_MODIFIED, type Operation, SharedAnswer } from "./operation.ts";
import { type Meter, meterRequest } from "./rate-limits.ts";
import { readInput } from "./read-input.ts";

export async function perform(
  services: Services,
  authenticate: Authenticate,
  operation: Operation,
  exchange: Exchange,
): Promise<Response> {
  const token = bearerIn(exchange.req.header("authorization"));
  const meter = meterRequest(services, operation, exchange.env.address, token);
  try {
    const { body, headers } = await handle(services, authenticate, operation, exchange, meter);
    if (body === NOT_MODIFIED) return exchange.body(null, 304, headers);
    if (body === NO_CONTENT) return exchange.body(null, 204, headers);
    const { status, schema, isText, textType = "text/plain" } = operation.answer;
    if (!schema) return exchange.body(null, status, headers);
    const content = isText ? String(body) : jsonOf(body);
    meter.answered(content.length);
    headers["content-type"] = isText ? `${textType}; charset=utf-8` : "application/json";
    return exchange.newResponse(content, status, headers);
  } catch (error) {
    if (error instanceof Problem && error.kind === UNAUTHENTICATED) meter.tokenRefused();
    throw error;
  } finally {
    await meter.shared();
  }
}

async function handle(
  services: Services,
  authenticate: Authenticate,
  operation: Operation,
  exchange: Exchange,
  meter: Meter,
) {
  const request = exchange.req;
  const authorization = request.header("authorization");
  const sent = { token: bearerIn(authorization), userAgent: request.header("user-agent") };
  const identify = () => authenticate(services, operation, sent);
  const prepare = async () => {
    const input = { services, ...(await readInput(services, exchange, meter.sender(), operation)) };
    return { input, early: await operation.readEarly?.(input) };
  };
  // Usually nothing is parsed before the token is checked. An early read runs meanwhile, to save a round trip.
  const preparing = operation.readEarly && authorization ? prepare() : undefined;
  preparing?.catch(() => {}); // A bad token is still the first complaint.
  const caller = await identify();
  exchange.set("playerId", caller?.playerId);
  if (caller) meter.identified(caller);
  const { input, early } = await (preparing ?? prepare());
  // A revoked token must not change the account: not from the cache, and not by a body that it has held back.
  if (caller && operation.access === "manage" && operation.method !== "get") {
    await authenticate(services, operation, { ...sent, uncached: true });
  }

  // They are kept apart from the exchange's, so that a problem is sent without them.
  const headers: Record<string, string> = {};
  const call: Call = {
    caller,
    path: request.path,
    header: (name) => request.header(name),
    setHeader: (name, value) => {
      headers[name] = value;
    },
    addWork: meter.addWork,
    signal: () => request.raw.signal,
    reauthenticate: identify,
    ...input,
  };
  return { body: await operation.handle(call, early), headers };
}

const jsonOf = (body: unknown) => (body instanceof SharedAnswer ? body.json : JSON.stringify(body));

const bearerIn = (header?: string) => (header ? (/^Bearer +(\S{1,512})$/i.exec(header)?.[1] ?? "") : undefined);
