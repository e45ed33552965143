import { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import { REQUEST_HANDLER } from "../aws.ts";

export function connect(endpoint: string | undefined): DynamoDBClient {
  // The SDK is pinned to a release that runs on Node 20, so its warning about later ones does not apply.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  return new DynamoDBClient({
    endpoint,
    ...standInIdentity(endpoint, process.env),
    cacheMiddleware: true,
    requestHandler: REQUEST_HANDLER,
  });
}

/** A stand-in for DynamoDB takes any credentials, and the search for real ones would ask the metadata address. */
export function standInIdentity(endpoint: string | undefined, env: NodeJS.ProcessEnv) {
  if (endpoint === undefined || /\.(amazonaws\.com(\.cn)?|api\.aws)$/.test(new URL(endpoint).hostname)) return {};
  const region = env.AWS_REGION || "us-east-1";
  return env.AWS_ACCESS_KEY_ID
    ? { region }
    : { region, credentials: { accessKeyId: "local", secretAccessKey: "local" } };
}
