// Puts seeded numbers in place of the service's chance. This happens from outside, so no site has a setting for it.
// Plain JavaScript, because the processes that tests start load it too.
import crypto from "node:crypto";
import { syncBuiltinESMExports } from "node:module";

let seed = "";
const draws = new Map();

export function startChance(newSeed) {
  seed = newSeed;
  draws.clear();
}

/** Each purpose has a sequence of its own. So a deal does not depend on how many requests got an id before it. */
function bytesFor(purpose, length) {
  const count = draws.get(purpose) ?? 0;
  draws.set(purpose, count + 1);
  return crypto.createHash("shake256", { outputLength: length }).update(`${seed} ${purpose} ${count}`).digest();
}

const fractionFor = (purpose) => bytesFor(purpose, 6).readUIntBE(0, 6) / 2 ** 48;

export const wholeNumbersFor = (purpose) => (bound) => Math.floor(fractionFor(purpose) * bound);

/** A new seed, for something that draws by itself. */
export const seedFor = (purpose) => bytesFor(purpose, 8).toString("hex");

/** The environment of a process with seeded chance. Each gets another seed, or a restart would repeat its ids. */
export const seededEnv = () => ({ NODE_OPTIONS: `--import=${import.meta.url}?seed=${seedFor("process")}` });

// Only what is imported by name changes, as the service does it. Libraries that `require` keep the real functions.
const { randomBytes, randomInt } = crypto;
crypto.randomBytes = (length) => bytesFor(`${length} bytes`, length);
crypto.randomInt = (bound) => wholeNumbersFor(`below ${bound}`)(bound);
syncBuiltinESMExports();
Object.assign(crypto, { randomBytes, randomInt });
Math.random = () => fractionFor("fraction");

startChance(new URL(import.meta.url).searchParams.get("seed"));
