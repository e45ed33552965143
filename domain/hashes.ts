// SHA-256 and HMAC. On Node they come from `node:crypto`, which is several times faster. In a browser they come from a
// library, because the browser's own are asynchronous, and missing on a page that is served over plain HTTP.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

const native = globalThis.process?.getBuiltinModule?.("node:crypto");

export const sha256Hex = (text: string): string => (native ? native.hash("sha256", text) : bytesToHex(sha256(text)));

export const hmacSha256 = (key: string | Uint8Array, text: string): Uint8Array =>
  native ? new Uint8Array(native.createHmac("sha256", key).update(text).digest()) : hmac(sha256, key, text);
