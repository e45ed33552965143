import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { canonicalJson, chainOf } from "../../domain/chain.ts";
import { GameEvent } from "../../domain/events.ts";
import { exportGame } from "../../domain/history/export.ts";
import { verify, verifyFile } from "../../domain/history/verify.ts";

const page = readFileSync(new URL("../../docs/authors/export-format.md", import.meta.url), "utf8");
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

test("the page lists each event's fields as the schema has them", () => {
  const listed = /```fields\s+([^`]+)```/
    .exec(page)[1]
    .trim()
    .split(/\n(?=\w)/);
  const fieldsOf = ({ shape: { version, type, at, ...others } }) => [
    type.value,
    ...Object.entries(others).map(([name, field]) => (field.safeParse(undefined).success ? `${name}?` : name)),
  ];
  expect(listed.map((line) => line.trim().split(/\s+/))).toEqual(GameEvent.options.map(fieldsOf));
});

test("as the page says, a game that never started lists its entropy, and 3.0 is an integer", () => {
  const document = exportGame("vectors", events);
  expect(document.shuffles[0].entropy).toEqual([events[1].entropy]);
  const text = JSON.stringify(document).replace('"seats":3,', '"seats":3.0,');
  expect([text.includes("3.0,"), verifyFile(text).verdict]).toEqual([true, "sound"]);
});
