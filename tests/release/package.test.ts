import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { spec } from "../support/contract.ts";
import { recorded } from "./last-release.ts";
import { commandBreaks, commandsOf, valuesOf } from "./surface.ts";

const ROOT = process.cwd();

test("the spec and the changelog's first entry have the package's version", () => {
  expect(spec.info.version).toBe(manifest.version);
  expect(/^## (\d\S*)/m.exec(readFileSync("CHANGELOG.md", "utf8"))[1]).toBe(manifest.version);
});

test("every export that the last release's manual shows is still there", async () => {
  expect(await valuesOf(ROOT, manifest)).toEqual(expect.arrayContaining(recorded("exports")));
});

test("every command and flag of the last release is still taken", async () => {
  expect(commandBreaks(recorded("commands"), await commandsOf(ROOT))).toEqual([]);
});

test.each([
  [[], (backup) => backup.flags.push({ name: "--new", takesValue: true, required: false })],
  [["backup is gone"], (backup) => Object.assign(backup, { name: "save" })],
  [["backup --json is gone or changed"], (backup) => backup.flags.pop()],
  [["backup now requires --data-dir"], (backup) => Object.assign(backup.flags[0], { required: true })],
  [["backup takes fewer operands"], (backup) => backup.operands.pop()],
  [["backup requires more operands"], (backup) => Object.assign(backup.operands[0], { required: true })],
])("a change to a command is judged: %j", (breaks, change) => {
  const changed = recorded("commands");
  change(changed.find(({ name }) => name === "backup"));
  expect(commandBreaks(recorded("commands"), changed)).toEqual(breaks);
});
