import { expect, test } from "vitest";
import { planSeating, tableSizes } from "../../domain/season/plan.ts";
import { standingsOf } from "../../domain/season/standings.ts";
import { tally } from "../support/api.ts";

const upTo = (count) => [...Array(count).keys()];

const plan = (count, seats, rounds, seed = "plan") =>
  planSeating({ players: upTo(count), seats, rounds, past: [], seed });

/** How many pairs meet once, twice and so on. */
function meetingsIn(rounds) {
  const pairs = rounds.flat().flatMap((table) => table.flatMap((a) => table.filter((b) => a < b).map((b) => [a, b])));
  return tally(Object.values(tally(pairs)));
}

test.each([
  [16, 4, 5, { 1: 120 }],
  [16, 4, 20, { 4: 120 }],
  [9, 3, 4, { 1: 36 }],
  [25, 5, 6, { 1: 300 }],
  [12, 3, 4, { 1: 48 }],
  [20, 4, 5, { 1: 150 }],
  [8, 4, 7, { 3: 28 }],
  [200, 5, 20, { 1: 8000 }],
])("%i players at tables of %i in %i rounds meet as evenly as can be", (count, seats, rounds, meetings) => {
  for (const seed of ["one", "two"]) expect(meetingsIn(plan(count, seats, rounds, seed))).toEqual(meetings);
});

test("every count from 3 to 200 gets the tables that are nearest to the wanted size", () => {
  for (let count = 3; count <= 200; count++) {
    for (const seats of [3, 4, 5]) {
      const distances = [];
      for (let threes = 0; threes * 3 <= count; threes++) {
        for (let fours = 0; threes * 3 + fours * 4 <= count; fours++) {
          const fives = (count - threes * 3 - fours * 4) / 5;
          if (Number.isInteger(fives))
            distances.push(threes * (seats - 3) + fours * Math.abs(seats - 4) + fives * (5 - seats));
        }
      }
      const sizes = tableSizes(count, seats);
      expect(sizes.filter((size) => size < 3 || size > 5)).toEqual([]);
      expect(sizes.reduce((sum, size) => sum + size)).toBe(count);
      expect(sizes.reduce((sum, size) => sum + Math.abs(size - seats), 0)).toBe(Math.min(...distances));
    }
  }
});

test.each([3, 5, 7, 11, 16, 37, 199])(
  "each round seats each of %i players once, and a seed gives one plan",
  (count) => {
    const rounds = plan(count, 4, 3);
    expect(rounds.map((round) => round.flat().sort((a, b) => a - b))).toEqual(Array(3).fill(upTo(count)));
    expect(plan(count, 4, 3)).toEqual(rounds);
  },
);

test("a new plan for fewer players avoids the pairs that have met", () => {
  const past = plan(21, 4, 2);
  const rest = planSeating({ players: upTo(21).slice(1), seats: 4, rounds: 2, past, seed: "again" });
  expect(rest.flat(2)).not.toContain(0);
  expect(Object.keys(meetingsIn([...past, ...rest]))).toEqual(["1"]);
});

test("winners split a table's points, the score breaks ties, and equals share a rank", () => {
  const terms = { players: [..."abcdefg"].map((playerId) => ({ playerId })) };
  const ended = (players, winners, scores) => ({ players, result: { winners, scores } });
  const rounds = [
    [ended([0, 1, 2, 3], [0, 1, 2], [1, 1, 1, 0]), ended([4, 5, 6], [2], [0, 0, 1])],
    [ended([2, 4, 5], [], [1, 0, 0]), { players: [0, 1, 3, 6] }],
  ];
  expect(standingsOf({ terms, rounds }).map((row) => Object.values(row))).toEqual([
    [1, "g", 1, 3, 1],
    [2, "c", 2, 4 / 3, 2],
    [3, "a", 1, 4 / 3, 1],
    [3, "b", 1, 4 / 3, 1],
    [5, "d", 1, 0, 0],
    [5, "e", 2, 0, 0],
    [5, "f", 2, 0, 0],
  ]);
});
