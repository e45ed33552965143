import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Each file's name and hash. SQLite's index of its journal is left out: it holds no data, and is made anew. */
export const filesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.endsWith("-shm"))
    .map(
      (name) =>
        `${name} ${createHash("sha256")
          .update(readFileSync(join(folder, name)))
          .digest("hex")}`,
    );

export const zeroBytes = (file, start, length) =>
  writeFileSync(file, readFileSync(file).fill(0, start, start + length));
