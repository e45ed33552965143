// Behind CloudFront the gateway sees an edge server, and the rate limits need the caller.
import { isIP } from "node:net";
import { isSameSecret } from "../ids.ts";

/** CloudFront adds this header to what it sends the gateway, replacing one of the caller's. */
export const ORIGIN_SECRET_HEADER = "help-origin-secret";

/**
 * Anyone can call the gateway directly and claim an address. So the claim is believed only if the secret comes with it.
 */
export function callerAddress(
  headers: Record<string, string | undefined>,
  sourceIp: string,
  secret: string | undefined,
): string {
  if (!secret || !isSameSecret(headers[ORIGIN_SECRET_HEADER] ?? "", secret)) return sourceIp;
  // The port follows the last colon, also after an IPv6 address without brackets.
  const address = /^\[?([\da-f.:]+)\]?:\d+$/i.exec(headers["cloudfront-viewer-address"] ?? "")?.[1];
  return address && isIP(address) ? address : sourceIp;
}
