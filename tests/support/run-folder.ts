// Gives the test files of one run a folder, in which they share what is slow to make.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "help-tests-"));
  project.provide("runFolder", folder);
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
