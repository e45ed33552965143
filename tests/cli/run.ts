import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { launch, scratchFolder } from "../support/process.ts";

/** Runs the command to its end, whatever the developer's own shell has set. */
export function run(args, env = {}, input = "") {
  const { child, exited } = launch(args, { HELP_TOKEN: "", HELP_URL: "", FORCE_COLOR: undefined, ...env });
  child.stdin.on("error", () => {}).end(input);
  return exited;
}

export function fileWith(content) {
  const file = join(scratchFolder(), "file.json");
  writeFileSync(file, content);
  return file;
}

/** An exit with one line on standard error, and nothing else. */
export const failure = (code, words) => ({
  code,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^.*${words}.*\\n$`)),
});

export const RESAVED = {
  "a BOM, CRLF and blank lines": (text) => `\ufeff\r\n${text.replaceAll("\n", "\r\n\r\n")}`,
  "UTF-16LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
};
