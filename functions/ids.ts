import { createHash, randomBytes } from "node:crypto";

// Letters and digits only, so that an id is one word in a link and never looks like a command's flag.
const alphanumeric = (bytes: Buffer) => bytes.toString("base64").replace(/[^A-Za-z0-9]/g, "");

/** About 6 bits of chance for each character. */
export function randomId(length = 16): string {
  const id = alphanumeric(randomBytes(length));
  return id.length >= length ? id.slice(0, length) : randomId(length);
}

/** An id that the parts determine. Nobody can predict it if one of them is secret. */
export const derivedId = (parts: readonly unknown[], length = 16): string =>
  alphanumeric(createHash("sha512").update(JSON.stringify(parts)).digest()).slice(0, length);

/** The stored form of a token or code. These are random, so a plain hash is enough. */
export const hashOf = (secret: string): string => createHash("sha256").update(secret).digest("hex");

export const newShuffleSecret = (): string => randomBytes(32).toString("hex");
