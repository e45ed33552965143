// Reads the file that the command line names. The name `-` stands for standard input.

import { randomUUID } from "node:crypto";
import { createReadStream } from "node:fs";
import { type FileHandle, open, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileFault } from "./file-fault.ts";

export const inputName = (path: string): string => (path === "-" ? "standard input" : path);

export async function* readChunks(path: string): AsyncGenerator<Buffer> {
  try {
    yield* path === "-" ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileFault(error, "read", inputName(path));
  }
}

export type Reread = () => AsyncIterable<Uint8Array>;

/** Lets `use` read an input several times, even a pipe. */
export async function withRereadable<Result>(path: string, use: (read: Reread) => Promise<Result>): Promise<Result> {
  const isFile = path !== "-" && (await stat(path).catch(() => undefined))?.isFile();
  const file = await (isFile ? open(path) : spool(path)).catch((error: unknown) => {
    throw isFile ? fileFault(error, "read", path) : fileFault(error, "write", tmpdir());
  });
  return use(() => chunksOf(file)).finally(() => file.close());
}

/** Copies a pipe into a temporary file. That is deleted at once and only kept open, so no crash leaves it behind. */
async function spool(path: string): Promise<FileHandle> {
  const copy = join(tmpdir(), `help-game-${randomUUID()}`);
  const file = await open(copy, "wx+", 0o600);
  try {
    await rm(copy);
    await writeFile(file, readChunks(path));
    return file;
  } catch (error) {
    await file.close();
    throw error;
  }
}

async function* chunksOf(file: FileHandle): AsyncGenerator<Uint8Array> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(2 ** 16), position });
    if (bytesRead === 0) return;
    position += bytesRead;
    yield buffer.subarray(0, bytesRead);
  }
}
