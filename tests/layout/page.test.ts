// The floors of the page, as docs/contributors/page.md describes them.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const FLOORS = ["base", "ui", "state", "parts", "screens", "app"];

/** The compiler finds imports of every form. A worker's script and a style sheet are named in other ways. */
function importsOf(file, text) {
  const named = [...text.matchAll(/(?:new URL\(|@import )"(\.[^"]+)"/g)].map(([, target]) => target);
  const imported = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
  return [...imported, ...named]
    .filter((target) => target.startsWith("."))
    .map((target) => posix.join(posix.dirname(file), target));
}

const sources = FLOORS.flatMap((floor) =>
  readdirSync(`web/${floor}`, { recursive: true })
    .filter((name) => /\.(tsx?|css)$/.test(name))
    .map((name) => {
      const file = posix.join("web", floor, name.replaceAll("\\", "/"));
      const text = readFileSync(file, "utf8");
      return { file, text, imports: importsOf(file, text) };
    }),
);

const floorOf = (path) => FLOORS.indexOf(/^web\/(\w+)\//.exec(path)?.[1]);
const screenOf = (path) => /^web\/screens\/([^/]+)/.exec(path)?.[1];

const importsWhere = (isWrong) =>
  sources.flatMap(({ file, imports }) =>
    imports.filter((target) => isWrong(file, target)).map((target) => `${file} → ${target}`),
  );

const filesWith = (pattern) => sources.filter(({ text }) => pattern.test(text)).map(({ file }) => file);

test("every form of import is seen", () => {
  const text = `
    import { a } from "./named.ts";
    import type { B } from "./type.ts";
    import "./bare.css";
    export * from "./passed-on.ts";
    type C = import("./inline-type.ts").C;
    const d = await import("./dynamic.ts");
    new Worker(new URL("./worker.ts", import.meta.url));`;
  const names = ["named.ts", "type.ts", "bare.css", "passed-on.ts", "inline-type.ts", "dynamic.ts", "worker.ts"];
  expect(importsOf("web/ui/a.ts", text)).toEqual(names.map((name) => `web/ui/${name}`));
  expect(importsWhere((_, target) => target.startsWith("web/") && !existsSync(target))).toEqual([]);
});

test("the page's code stands on its floors", () => {
  const folders = readdirSync("web", { withFileTypes: true }).filter((entry) => entry.isDirectory());
  expect(folders.map(({ name }) => name).sort()).toEqual([...FLOORS, "public", "reference"].sort());
  expect(importsWhere((_, target) => target.startsWith("web/") && floorOf(target) < 0)).toEqual([]);
});

test("a file imports from its own floor and from those below", () => {
  expect(importsWhere((file, target) => floorOf(target) > floorOf(file))).toEqual([]);
});

test("no screen imports another, and only the table of routes imports screens", () => {
  const isForeign = (file, target) => screenOf(target) !== undefined && screenOf(target) !== screenOf(file);
  expect(importsWhere((file, target) => isForeign(file, target) && file !== "web/app/routes.ts")).toEqual([]);
  const routed = sources.find(({ file }) => file === "web/app/routes.ts").imports.flatMap((to) => screenOf(to) ?? []);
  expect(routed.sort()).toEqual(readdirSync("web/screens").sort());
});

test("the two lowest floors know no game", () => {
  expect(importsWhere((file, target) => floorOf(file) <= 1 && target.startsWith("domain/"))).toEqual([]);
});

test("the page has no circle of imports, types included", () => {
  const left = new Map(sources.map(({ file, imports }) => [file, imports]));
  for (let size = -1; size !== left.size; ) {
    size = left.size;
    for (const [file, imports] of left) if (!imports.some((target) => left.has(target))) left.delete(file);
  }
  expect([...left.keys()]).toEqual([]);
});

test("one file touches the browser's storage", () => {
  expect(filesWith(/(?<!["`])\b(localStorage|sessionStorage|indexedDB)\b/)).toEqual(["web/base/stored.ts"]);
});

test("the page's own code is loaded late only by `lazy`, which brings its texts", () => {
  const late = sources.flatMap(({ file, text }) =>
    [...text.matchAll(/(lazy\(\s*async \(\) =>\s*\(await )?import\("(\.[^"]+)"\)/g)]
      .map(([, lazy, target]) => ({ file, lazy, target: posix.join(posix.dirname(file), target) }))
      .filter(({ target }) => target.startsWith("web/")),
  );
  expect(late.length).toBeGreaterThan(0);
  expect(late.filter(({ lazy }) => !lazy)).toEqual([]);
});
