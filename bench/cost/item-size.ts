// An item's size as DynamoDB bills it.
import { sum } from "../figures.ts";

/** An attribute as the SDK holds it, or as it travels: there a binary is base64. */
interface Attribute {
  S?: string;
  N?: string;
  B?: Uint8Array | string;
  BOOL?: boolean;
}

export type SizedItem = Record<string, Attribute>;

function valueSize({ S, N, B, BOOL }: Attribute): number {
  if (S !== undefined) return Buffer.byteLength(S);
  if (N !== undefined) return 1 + Math.ceil(N.replace(/\D/g, "").replace(/^0+|0+$/g, "").length / 2);
  if (B !== undefined) return Buffer.byteLength(B, "base64");
  if (BOOL !== undefined) return 1;
  throw new TypeError("Only strings, numbers, binaries and booleans can be sized");
}

export const itemSize = (item: SizedItem = {}): number =>
  sum(Object.entries(item).map(([name, value]) => Buffer.byteLength(name) + valueSize(value)));
