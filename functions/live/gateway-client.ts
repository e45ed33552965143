// API Gateway's management API, through which a function reaches a socket. It is loaded only when there is one
// to reach.
import {
  ApiGatewayManagementApiClient,
  DeleteConnectionCommand,
  PostToConnectionCommand,
} from "@aws-sdk/client-apigatewaymanagementapi";
import { REQUEST_HANDLER } from "../platform/aws.ts";

/** A hint that is this late is not worth holding a function for. */
const TIMEOUT_MS = 2000;

/** Each call gives false if the socket is gone. */
export function connectGateway(endpoint: string) {
  const client = new ApiGatewayManagementApiClient({
    endpoint,
    maxAttempts: 2,
    requestHandler: { ...REQUEST_HANDLER, connectionTimeout: TIMEOUT_MS, requestTimeout: TIMEOUT_MS },
  });
  return {
    post: (ConnectionId: string, Data: string) =>
      reached(client.send(new PostToConnectionCommand({ ConnectionId, Data }))),
    close: (ConnectionId: string) => reached(client.send(new DeleteConnectionCommand({ ConnectionId }))),
  };
}

async function reached(call: Promise<unknown>): Promise<boolean> {
  try {
    await call;
    return true;
  } catch (error) {
    if ((error as { $metadata?: { httpStatusCode?: number } }).$metadata?.httpStatusCode === 410) return false;
    throw error;
  }
}
