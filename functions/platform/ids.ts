import { hash, randomBytes, randomInt } from "node:crypto";

/**
 * An id that the parts determine. Nobody can predict it if one of them is secret. It has letters and digits only, so
 * that it is one word in a link and never looks like a command's flag.
 */
export const derivedId = (parts: readonly unknown[], length = 16): string =>
  hash("sha512", JSON.stringify(parts), "base64")
    .replace(/[^A-Za-z0-9]/g, "")
    .slice(0, length);

/** About 6 bits of chance for each character. */
export const randomId = (length = 16): string => derivedId([randomBytes(length).toString("hex")], length);

const ALPHANUMERIC = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

/** Tells one request or write from another. Each draws one, so it comes from Node's pool and needs no hash. */
export const randomTag = (length: number): string =>
  Array.from({ length }, () => ALPHANUMERIC[randomInt(ALPHANUMERIC.length)]).join("");

/** The stored form of a token or code. These are random, so a plain hash is enough. */
export const hashOf = (secret: string): string => hash("sha256", secret);

/** It compares hashes, so that the time it takes tells nothing of the secret. */
export const isSameSecret = (given: string, secret: string): boolean => hashOf(given) === hashOf(secret);

export const newShuffleSecret = (): string => randomBytes(32).toString("hex");
