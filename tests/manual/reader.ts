// Runs the manual's examples as a reader would: in a folder where the package is installed, against a site.
import { execFile } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { promisify } from "node:util";
import { MAIN, scratchFolder } from "../support/process.ts";

const SITES = /http:\/\/127\.0\.0\.1:3000|https:\/\/play\.example\.org/g;

/** The examples' addresses are replaced by `url`. */
export function readerAt(url, env = {}) {
  const folder = scratchFolder();
  const bin = join(folder, "bin");
  mkdirSync(bin);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules/help-game"), "junction");

  const save = (name, text) => writeFileSync(join(folder, name), text.replace(SITES, url));
  const addCommand = (name, script) => writeFileSync(join(bin, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  addCommand("help-game", `exec "${process.execPath}" "${MAIN}" "$@"`);
  addCommand("npx", 'exec "$@"');

  /** Resolves to what the script prints, and rejects if one of its commands fails. */
  async function sh(script, values = {}) {
    const PATH = bin + delimiter + process.env.PATH;
    const all = { ...process.env, PATH, no_proxy: "127.0.0.1", HELP_URL: url, HELP_TOKEN: "", ...env, ...values };
    return (await promisify(execFile)("sh", ["-ec", script.replace(SITES, url)], { cwd: folder, env: all })).stdout;
  }

  return { folder, save, sh, addCommand };
}

/** Runs an example that is only a part of a program. `values` are the names that it takes for granted. */
export function runFragment(code, url, values) {
  const body = `return (async () => {\n${code.replace(SITES, url).replace(/^import .*/gm, "")}\n})()`;
  return new Function(...Object.keys(values), body)(...Object.values(values));
}
