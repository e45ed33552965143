// SHA-256 and HMAC. Node's own are several times faster; a browser's are asynchronous, and withheld on plain HTTP.
import { hmac } from "@noble/hashes/hmac";
import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";

const native = globalThis.process?.getBuiltinModule?.("node:crypto");

export const sha256Hex = (text: string): string => (native ? native.hash("sha256", text) : bytesToHex(sha256(text)));

export const hmacSha256 = (key: string | Uint8Array, text: string): Uint8Array =>
  native ? new Uint8Array(native.createHmac("sha256", key).update(text).digest()) : hmac(sha256, key, text);
