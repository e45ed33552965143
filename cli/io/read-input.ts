import { createReadStream } from "node:fs";
import { fileFault } from "./file-fault.ts";

export const inputName = (path: string): string => (path === "-" ? "standard input" : path);

/** The bytes of a file, or for `-` of standard input. */
export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileFault(error, "read", inputName(path));
  }
}
