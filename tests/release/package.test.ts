import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { recorded } from "./last-release.ts";
import { commandBreaks, commandsOf, compileAgainst, valuesOf } from "./surface.ts";

const ROOT = process.cwd();
const released = recorded("package");
const missingFrom = (current, old) => old.filter((line) => !current.includes(line));

test("every value that the last release exported is still there", async () => {
  expect(missingFrom(await valuesOf(ROOT, manifest), released.values)).toEqual([]);
});

test("a program written against the last release still compiles, and finds every type", () => {
  const { errors, names } = compileAgainst(ROOT);
  expect(errors).toEqual([]);
  expect(missingFrom(names, released.names)).toEqual([]);
});

test("a lost type and a new argument would be noticed", () => {
  const { errors, names } = compileAgainst(ROOT, (file, text) => {
    if (file.endsWith("client/index.ts")) return text.replace("export type Client", "type Client");
    if (!file.endsWith("domain/index.ts")) return text;
    return `${text.replace(/\bcommitmentTo,/, "")} export declare function commitmentTo(a: string, b: string): string;`;
  });
  expect(missingFrom(names, released.names)).toContain("help-game/client declares Client");
  expect(errors).toContainEqual(expect.stringMatching(/^Expected \d arguments, but got 1/));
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
