// One operation, from the request to its success: limits, token, input, handler.
import type { HonoRequest } from "hono";
import { noteUse } from "../caller.ts";
import { Problem } from "../problems.ts";
import type { Services } from "../services.ts";
import { authenticate, bearerIn } from "./authenticate.ts";
import { type Call, NOT_MODIFIED, type Operation } from "./operation.ts";
import { countRequest } from "./rate-limits.ts";
import { readInput } from "./read-input.ts";

/** One request, and its answer in the making. */
export interface Exchange {
  request: HonoRequest;
  address: string;
  headers: Record<string, string>;
  playerId?: string;
}

export const json = (body: unknown, status: number, headers: Record<string, string>, type = "application/json") =>
  new Response(JSON.stringify(body), { status, headers: { ...headers, "content-type": type } });

export async function perform(services: Services, operation: Operation, exchange: Exchange): Promise<Response> {
  const token = bearerIn(exchange.request.header("authorization"));
  const sharing = countRequest(services, operation.access, exchange.address, token);
  try {
    const body = await handle(services, operation, exchange);
    const { headers } = exchange;
    if (body === NOT_MODIFIED) return new Response(null, { status: 304, headers });
    const { status, schema, isText, textType = "text/plain" } = operation.answer;
    if (isText)
      return new Response(String(body), {
        status,
        headers: { ...headers, "content-type": `${textType}; charset=utf-8` },
      });
    return schema ? json(body, status, headers) : new Response(null, { status, headers });
  } catch (error) {
    // Each made-up token would have a limit of its own, so it counts against the address too.
    const isUnknown = token && error instanceof Problem && error.document.code === "unauthenticated";
    if (isUnknown) await countRequest(services, "watch", exchange.address);
    throw error;
  } finally {
    await sharing;
  }
}

async function handle(services: Services, operation: Operation, exchange: Exchange): Promise<unknown> {
  const { request, headers } = exchange;
  const identify = () => authenticate(services, operation, request.header("authorization"));
  const prepare = async () => {
    const input = { services, ...(await readInput(request, operation)) };
    return { input, early: await operation.readEarly?.(input) };
  };
  // Side by side to save a round trip; a bad token is still the first complaint.
  const [caller, prepared] = await Promise.allSettled([identify(), prepare()]);
  if (caller.status === "rejected") throw caller.reason;
  exchange.playerId = caller.value?.playerId;
  if (prepared.status === "rejected") throw prepared.reason;
  if (caller.value && operation.method === "get") await noteUse(services, caller.value, request.header("user-agent"));

  const call: Call = {
    ...prepared.value.input,
    caller: caller.value,
    path: request.path,
    header: (name) => request.header(name),
    setHeader: (name, value) => {
      headers[name] = value;
    },
    signal: () => request.raw.signal,
    reauthenticate: identify,
  };
  return operation.handle(call, prepared.value.early);
}
