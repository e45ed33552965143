// docs/authors/shuffle.md, step by step on node:crypto. It shares no code with the domain.
import { createHash, createHmac } from "node:crypto";

const hmac = (key, text) => createHmac("sha256", key).update(text, "utf8").digest();
const ESCAPES = { '"': '\\"', "\\": "\\\\", "\b": "\\b", "\t": "\\t", "\n": "\\n", "\f": "\\f", "\r": "\\r" };
const escaped = (char) =>
  ESCAPES[char] ?? (char < " " ? `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}` : char);

export const commitment = (secret) => createHash("sha256").update(secret, "utf8").digest("hex");

export const entropyText = (entropy) => `[${entropy.map((text) => `"${[...text].map(escaped).join("")}"`).join(",")}]`;

export const keyOf = (secret, entropy) => hmac(Buffer.from(secret, "utf8"), entropyText(entropy));

export const block = (key, label, number) => hmac(key, `${label}:${number}`);

export const STARTING_ORDER = [
  ...Array.from({ length: 11 }, (_, index) => Array(index + 2).fill(String(index + 1))),
  ...["x", "switch", "zap", "no"].map((card) => Array(7).fill(card)),
].flat();

export function shuffled(cards, key, label) {
  const deck = [...cards];
  const bytes = [];
  let blocks = 0;
  let i = deck.length - 1;
  while (i >= 1) {
    if (bytes.length === 0) bytes.push(...block(key, label, blocks++));
    const byte = bytes.shift();
    const n = i + 1;
    if (byte >= n * Math.floor(256 / n)) continue;
    [deck[i], deck[byte % n]] = [deck[byte % n], deck[i]];
    i--;
  }
  return deck;
}
