// People check their games with the verifier that they have installed. See RULES_VERSION before changing an event.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GameEvent } from "../../domain/events.ts";
import { exportGame } from "../../domain/history/export.ts";
import { verify } from "../../domain/history/verify.ts";
import { histories } from "../history/histories.ts";
import { verifyWithLastRelease } from "./last-release.ts";

/** A reshuffle is too rare for the seeded histories, so a recorded game is decided again by today's code. */
function gameWithReshuffle() {
  const { positions } = verify(JSON.parse(readFileSync("tests/fixtures/games/reshuffle.json", "utf8")));
  return exportGame(
    "reshuffle",
    positions.flatMap(({ events }) => events),
  );
}

const documents = [...histories(80).map(({ document }) => document), gameWithReshuffle()];

test("new games, with every type of event, verify with the last release", () => {
  const types = new Set(documents.flatMap(({ events }) => events.map(({ type }) => type)));
  expect(types).toEqual(new Set(GameEvent.options.map(({ shape }) => shape.type.value)));
  for (const document of documents) expect(verifyWithLastRelease(document)).toEqual({ verdict: "sound" });
});

test.each([
  ["unsound", { title: "A new field" }],
  ["unreadable", { rulesVersion: 2 }],
])("the last release calls a game %s whose first event has %j", (verdict, change) => {
  const [first, ...others] = documents[0].events;
  expect(verifyWithLastRelease(exportGame("changed", [{ ...first, ...change }, ...others])).verdict).toBe(verdict);
});
