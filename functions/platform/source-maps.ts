// Makes the stack of a minified bundle readable. Node's --enable-source-maps would read every map at each cold start;
// this reads one only when an error is logged.
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";

const maps = new Map<string, SourceMap | null>();

function mapOf(url: string): SourceMap | null {
  if (!maps.has(url)) {
    try {
      maps.set(url, new SourceMap(JSON.parse(readFileSync(new URL(`${url}.map`), "utf8"))));
    } catch {
      maps.set(url, null);
    }
  }
  return maps.get(url) ?? null;
}

export const withSourceLines = (stack: string): string =>
  stack.replace(/(file:\/\/\S+\.mjs):(\d+):(\d+)/g, (place, url: string, line: string, column: string) => {
    const entry = mapOf(url)?.findEntry(Number(line) - 1, Number(column) - 1);
    if (!entry || !("originalSource" in entry) || !entry.originalSource) return place;
    return `${entry.originalSource.replace(/^(\.\.\/)+/, "")}:${entry.originalLine + 1}:${entry.originalColumn + 1}`;
  });
