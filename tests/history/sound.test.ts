import { expect, test } from "vitest";
import { GameEvent } from "../../domain/events.ts";
import { transcript } from "../../domain/history/transcript.ts";
import { verify } from "../../domain/history/verify.ts";
import { histories } from "./histories.ts";
import { matchesSchema } from "./schema.ts";

const all = histories(80);

test("every history verifies, gives back its commands, and fits the published schema", () => {
  for (const { document, positions } of all) {
    const head = document.chain.at(-1);
    expect(verify(document, { head })).toEqual({ verdict: "sound", head, document, positions });
    expect(matchesSchema(document), JSON.stringify(matchesSchema.errors)).toBe(true);
    expect(transcript(document)).not.toMatch(/undefined|null/);
  }
});

test("the histories hold every event but the rare reshuffle, every ending, and forks of forks", () => {
  const events = all.flatMap(({ document }) => document.events);
  const seen = new Set(events.flatMap(({ type, reason, by }) => [type, reason, by]));
  const types = GameEvent.options.map(({ shape }) => shape.type.value).filter((type) => type !== "pileReshuffled");
  const wanted = [...types, "cancelled", "never-started", "all-resigned", "host", "player"];
  expect(wanted.filter((word) => !seen.has(word))).toEqual([]);
  expect(all.some(({ document }) => document.shuffles.length === 3)).toBe(true);
});
