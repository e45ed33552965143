import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import type { APIGatewayProxyEventV2, APIGatewayProxyStructuredResultV2 } from "aws-lambda";
import { onTestFinished, vi } from "vitest";
import { HANDLER } from "../../infra/bundle.ts";
import { seededEnv } from "../support/chance.js";

const RUNTIME = fileURLToPath(new URL("lambda-runtime.js", import.meta.url));
const HOST = "api.example.com";

export interface Call {
  token?: string;
  body?: unknown;
}

/** Runs a bundle in a Node process of its own until the test ends, and invokes it one event at a time. */
export function startLambda(folder: string, env: NodeJS.ProcessEnv) {
  const child = fork(RUNTIME, [HANDLER], { cwd: folder, env: { ...seededEnv(), ...env }, execArgv: [], silent: true });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await closed;
  });

  async function invoke(event: object) {
    // Sending fails only when the process has ended, which is reported below.
    child.send({ event, stoppedAt: vi.getMockedSystemTime()?.getTime() }, () => {});
    const crashed = closed.then(() => Promise.reject(new Error(`The function crashed:\n${output}`)));
    const answer = await Promise.race([once(child, "message"), crashed]);
    return answer[0];
  }

  /** Calls the function as API Gateway would. */
  async function call(method: string, target: string, options: Call = {}) {
    const answer: APIGatewayProxyStructuredResultV2 = await invoke(gatewayEvent(method, target, options));
    const { statusCode, headers, body = "", isBase64Encoded } = answer;
    return { status: statusCode, headers, text: isBase64Encoded ? Buffer.from(body, "base64").toString() : body };
  }

  return { invoke, call, output: () => output };
}

function gatewayEvent(method: string, target: string, { token, body }: Call): APIGatewayProxyEventV2 {
  const url = new URL(target, `https://${HOST}`);
  const text = body === undefined ? undefined : JSON.stringify(body);
  return {
    version: "2.0",
    routeKey: "$default",
    rawPath: url.pathname,
    rawQueryString: url.search.slice(1),
    queryStringParameters: url.search ? Object.fromEntries(url.searchParams) : undefined,
    headers: {
      host: HOST,
      "content-length": String(Buffer.byteLength(text ?? "")),
      ...(text && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    requestContext: {
      accountId: "123456789012",
      apiId: "api",
      domainName: HOST,
      domainPrefix: "api",
      http: { method, path: url.pathname, protocol: "HTTP/1.1", sourceIp: "192.0.2.1", userAgent: "test" },
      requestId: randomUUID(),
      routeKey: "$default",
      stage: "$default",
      time: "01/Jan/2026:00:00:00 +0000",
      timeEpoch: Date.UTC(2026, 0, 1),
    },
    body: text,
    isBase64Encoded: false,
  };
}
