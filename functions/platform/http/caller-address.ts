// Behind CloudFront the gateway sees an edge server, and the rate limits need the caller.
import { createHash, timingSafeEqual } from "node:crypto";
import { isIP } from "node:net";

/** CloudFront adds this header to what it sends the gateway, replacing one of the caller's. */
export const ORIGIN_SECRET_HEADER = "help-origin-secret";

/** The gateway is public too, where anyone can claim an address. So the claim counts only beside the secret. */
export function callerAddress(
  headers: Record<string, string | undefined>,
  sourceIp: string,
  secret: string | undefined,
): string {
  if (!secret || !timingSafeEqual(digest(headers[ORIGIN_SECRET_HEADER] ?? ""), digest(secret))) return sourceIp;
  // The port follows the last colon, also after an IPv6 address without brackets.
  const address = /^\[?([\da-f.:]+)\]?:\d+$/i.exec(headers["cloudfront-viewer-address"] ?? "")?.[1];
  return address && isIP(address) ? address : sourceIp;
}

const digest = (text: string) => createHash("sha256").update(text).digest();
