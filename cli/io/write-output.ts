import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { open, realpath, rename, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { UserError } from "../user-error.ts";
import { fileFault } from "./file-fault.ts";
import { print } from "./print.ts";

type Content = Iterable<string> | AsyncIterable<string>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Writes a file whole or not at all. `-` is standard output. */
export async function writeOutput(path: string, content: Content, mode = 0o666): Promise<void> {
  if (path === "-") {
    for await (const text of content) {
      if (!(await print(text))) throw new UserError("Standard output was closed before the end.");
    }
    return;
  }
  try {
    const existing = await stat(path).catch(() => undefined);
    // A pipe or a device must be written to, and a link followed: a rename would replace them.
    if (existing && !existing.isFile()) await writeFile(path, content);
    else await replaceFile(existing ? await realpath(path) : path, content, mode);
  } catch (error) {
    throw fileFault(error, "write", path);
  }
}

async function replaceFile(path: string, content: Content, mode: number): Promise<void> {
  const draft = join(dirname(path), `.help-game-${randomUUID()}.tmp`);
  const file = await open(draft, "wx", mode);
  const discard = () => rmSync(draft, { force: true });
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.once(signal, interrupt);
  try {
    await writeFile(file, content)
      .then(() => file.sync())
      .finally(() => file.close());
    await rename(draft, path);
  } finally {
    for (const signal of SIGNALS) process.off(signal, interrupt);
    discard();
  }
}
