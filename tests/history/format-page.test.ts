import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { canonicalJson, chainOf } from "../../domain/chain.ts";
import { GameEvent } from "../../domain/events.ts";
import { exportGame } from "../../domain/history/export.ts";
import { verify } from "../../domain/history/verify.ts";

const page = readFileSync(new URL("../../docs/export-format.md", import.meta.url), "utf8");
const vectors = [...page.matchAll(/```text\r?\nevent: +(.*)\r?\ntext: +(.*)\r?\nentry: +(.*)/g)];
const events = vectors.map(([, event]) => JSON.parse(event));
const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

test("the vectors hold for the page's words and for the domain", () => {
  expect(vectors).toHaveLength(3);
  let previous = "";
  for (const [index, [, , text, entry]] of vectors.entries()) {
    expect([JSON.stringify(events[index], sorted), canonicalJson(events[index])]).toEqual([text, text]);
    previous = createHash("sha256").update(`${previous}${text}`, "utf8").digest("hex");
    expect([previous, chainOf(events)[index]]).toEqual([entry, entry]);
  }
  expect(verify(exportGame("vectors", events), { head: previous }).verdict).toBe("sound");
});

test("the page names every type of event", () => {
  const types = GameEvent.options.map(({ shape }) => shape.type.value);
  expect(types.filter((type) => !page.includes(`\`${type}`))).toEqual([]);
});
