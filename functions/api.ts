// The API on Lambda.
import type {
  APIGatewayProxyEventV2,
  APIGatewayProxyStructuredResultV2,
  APIGatewayProxyWebsocketEventV2,
} from "aws-lambda";
import { linkGateway } from "./live/gateway.ts";
import { createApp } from "./platform/http/app.ts";
import { callerAddress } from "./platform/http/caller-address.ts";
import { createSqsQueue } from "./platform/jobs/sqs-queue.ts";
import { readSettings } from "./platform/settings.ts";
import { openDynamoStore } from "./platform/store/dynamo.ts";
import { createServices } from "./service.ts";

const settings = readSettings(process.env);
const store = openDynamoStore(settings.endpoint, settings.tables);
const services = createServices(settings, store, createSqsQueue(process.env));
const app = createApp(services);
const gateway = linkGateway(services, process.env);

/** Of a socket's events, only `$connect` has headers. */
type SocketEvent = APIGatewayProxyWebsocketEventV2 & {
  headers?: Record<string, string>;
  requestContext: { identity: { sourceIp: string } };
};

const isSocketEvent = (event: APIGatewayProxyEventV2 | SocketEvent): event is SocketEvent =>
  "connectionId" in event.requestContext;

export const handler = (event: APIGatewayProxyEventV2 | SocketEvent): Promise<APIGatewayProxyStructuredResultV2> =>
  gateway.withHints(isSocketEvent(event) ? answerSocket(event) : answerRequest(event));

async function answerSocket(event: SocketEvent): Promise<APIGatewayProxyStructuredResultV2> {
  // Unlike the HTTP API, the WebSocket API keeps the case of a header's name.
  const headers = Object.entries(event.headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
  const { sourceIp } = event.requestContext.identity;
  const address = callerAddress(Object.fromEntries(headers), sourceIp, process.env.HELP_ORIGIN_SECRET);
  return (await gateway.sockets()).answer(event, address);
}

async function answerRequest(event: APIGatewayProxyEventV2): Promise<APIGatewayProxyStructuredResultV2> {
  const { requestId, http } = event.requestContext;
  const address = callerAddress(event.headers ?? {}, http.sourceIp, process.env.HELP_ORIGIN_SECRET);
  const response = await app.fetch(requestOf(event), { requestId, address });
  return { statusCode: response.status, headers: Object.fromEntries(response.headers), body: await response.text() };
}

/** Hono's own adapter answers in plain text when `Request` refuses an event. Here every event reaches the app. */
function requestOf({
  rawPath,
  rawQueryString,
  headers,
  body,
  isBase64Encoded,
  requestContext,
}: APIGatewayProxyEventV2) {
  // `Request` knows no TRACE. Under another name it gets the problem of any method that no route has.
  const method = /^(TRACE|TRACK|CONNECT)$/.test(requestContext.http.method) ? "OTHER" : requestContext.http.method;
  const hasBody = body && method !== "GET" && method !== "HEAD";
  return new Request(`https://gateway${rawPath}?${rawQueryString ?? ""}`, {
    method,
    headers: Object.entries(headers ?? {}).map(([name, value = ""]): [string, string] => [
      name,
      value.replace(/[^ -~]/gu, escapeCode),
    ]),
    body: hasBody ? Buffer.from(body, isBase64Encoded ? "base64" : "utf8") : undefined,
  });
}

const escapeCode = (character: string) => `%${character.codePointAt(0)?.toString(16)};`;
