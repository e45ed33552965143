import { createReadStream } from "node:fs";
import { BadInput } from "../user-error.ts";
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

export async function readInput(path: string, maxMegabytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > maxMegabytes * 2 ** 20) {
      throw new BadInput(`Cannot read ${inputName(path)}: it is too large (over ${maxMegabytes} MB).`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
