// What the adapters for AWS share.
import { StoreRefused, StoreUnavailable } from "./store/port.ts";

/** A call that hangs must end well before its request does. */
export const REQUEST_HANDLER = { connectionTimeout: 3000, requestTimeout: 5000, throwOnRequestTimeout: true };

const PASSING_FAULTS = /Throttl|ThroughputExceeded|RequestLimitExceeded|LimitExceededException|Timeout|AbortError/;

/** Awaits a call that the SDK has already retried, and tells an outage from a refusal and from a bug of ours. */
export async function answerTo<Output>(call: Promise<Output>): Promise<Output> {
  try {
    return await call;
  } catch (error) {
    const { name, message, code, $metadata } = error as Error & {
      code?: string;
      $metadata?: { httpStatusCode?: number };
    };
    const status = $metadata?.httpStatusCode;
    // The system's own codes are one word, such as ECONNRESET. Node's codes for a bug begin with ERR_.
    const isNetworkFault = /^(E[A-Z]+|EAI_\w+|HPE_\w+|ERR_SOCKET_\w+)$/.test(code ?? "");
    const isRefusal = (status !== undefined && status >= 400 && status < 500) || name === "CredentialsProviderError";
    if (isNetworkFault || PASSING_FAULTS.test(name) || status === 429 || (status !== undefined && !isRefusal)) {
      throw new StoreUnavailable(`${name}: ${message}`, { cause: error });
    }
    throw isRefusal ? new StoreRefused(`${name}: ${message}`, { cause: error }) : error;
  }
}

/** For `catch`: turns the error of that name into undefined. */
export const ignoring = (name: string) => (error: Error) => {
  if (error.name !== name) throw error;
  return undefined;
};
