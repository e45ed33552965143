import { hexToBytes } from "@noble/hashes/utils";
import { sha256Hex } from "./hashes.ts";

/** Like `Math.random`, but a seed always gives the same numbers. It is the sfc32 generator, started from a hash. */
export function seededRandom(seed: string): () => number {
  const hash = new DataView(hexToBytes(sha256Hex(seed)).buffer);
  let a = hash.getInt32(0, true);
  let b = hash.getInt32(4, true);
  let c = hash.getInt32(8, true);
  let counter = hash.getInt32(12, true);
  return () => {
    const result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 2 ** 32;
  };
}
