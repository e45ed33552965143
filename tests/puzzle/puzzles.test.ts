import { build } from "esbuild";
import { expect, test } from "vitest";
import { cheapestOf } from "../../domain/bots/normal.ts";
import { canonicalJson } from "../../domain/chain.ts";
import { sha256Hex } from "../../domain/hashes.ts";
import { analyse, puzzleOf } from "../../domain/index.ts";
import { PUZZLES } from "../../domain/puzzle/set.ts";
import { analyseWith } from "../../domain/review/analyse.ts";
import { HABITS } from "../../scripts/puzzles/habits.ts";
import { daysAfter, streakOn } from "../../web/screens/puzzle/days.ts";

const all = PUZZLES.map((_, day) => puzzleOf(daysAfter("2027-01-01", day)));
const isSame = (a, b) => canonicalJson(a) === canonicalJson(b);
const solvedBy = (habit) => all.map(({ view, best }) => isSame(habit(view.you.legalMoves), best));
const shareOf = (flags) => flags.filter(Boolean).length / flags.length;

test("no change to the rules, the set or the calendar gives a date another puzzle", () => {
  const positions = all.map(({ view: { row, discards, you }, best }) => [row, discards, you.hand, best]);
  expect(sha256Hex(canonicalJson(positions))).toBe("f6202f7e2f0b465368bb68a72ced02c829a44e9624b6716d04017460ca7d6c88");
});

test("each puzzle has a game of its own, and comes again only after more than a year", () => {
  expect(new Set(all.map(({ view }) => view.commitment)).size).toBe(368);
  for (const date of ["0001-01-01", "1969-07-20", "2028-02-29", "9998-12-01"]) {
    expect(puzzleOf(date)).toEqual({ ...puzzleOf(daysAfter(date, 368)), date });
    expect(puzzleOf(date).view).not.toEqual(puzzleOf(daysAfter(date, 366)).view);
  }
});

test.each(["2027-02-29", "2027-13-01", "2027-1-31", "2027-01-31T00:00:00Z", "", 20270131, undefined, new Date(0)])(
  "%j is refused as a date",
  (date) => {
    expect(() => puzzleOf(date)).toThrow(RangeError);
    expect(() => puzzleOf(date)).toThrow('like "2027-01-31"');
  },
);

test("a puzzle holds only what its seat sees, and a caller cannot change it for the next", () => {
  const { view, events } = puzzleOf("2027-01-01");
  expect(events).toHaveLength(view.version);
  const dealt = events.filter(({ type }) => type === "handDealt" || type === "cardDrawn");
  expect(new Set(dealt.filter(({ card, cards }) => card ?? cards).map(({ seat }) => seat))).toEqual(new Set([0]));
  expect(JSON.stringify(all)).not.toMatch(/"(secret|deck|pile)"/);

  view.you.hand.pop();
  view.rules.pointsToWin = 9;
  expect(puzzleOf("2027-01-01")).toMatchObject({ view: { rules: { pointsToWin: 3 }, you: all[0].view.you } });
});

test("the cheapest card solves a quarter, and every kind of move is the answer sometimes", () => {
  const isCheapest = solvedBy(cheapestOf);
  expect(shareOf(isCheapest)).toBe(0.25);
  for (const half of [isCheapest.slice(0, 184), isCheapest.slice(184)]) expect(shareOf(half)).toBeCloseTo(0.25, 1);
  for (const kind of ["number", "x", "switch", "zap", "no", "give", "giveBack"]) {
    // A year leaves out three puzzles.
    expect(all.filter(({ best }) => best.type === kind).length, kind).toBeGreaterThan(3);
  }
  expect(Math.min(...all.map(({ view }) => view.you.legalMoves.length))).toBe(3);
});

test("no simple habit solves two puzzles in five", () => {
  for (const [name, habit] of Object.entries(HABITS)) expect(shareOf(solvedBy(habit)), name).toBeLessThan(0.4);
});

test("in a puzzle of each kind, the answer leads the analysis by over three points, and leads in fresh deals", () => {
  for (const { date, best, ...sight } of new Map(all.map((puzzle) => [puzzle.best.type, puzzle])).values()) {
    const [first, second] = analyse(sight);
    expect(first.move, date).toEqual(best);
    expect(first.share - second.share, date).toBeGreaterThan(0.03);
    expect(analyseWith(sight, { samples: 12, seed: "test" })[0].move, date).toEqual(best);
  }
});

test("the functions on AWS do not carry the set", async () => {
  const entryPoints = ["functions/api.ts", "functions/worker.ts"];
  const options = { bundle: true, packages: "external", platform: "node", format: "esm", outdir: "unwritten" };
  const { metafile } = await build({ entryPoints, ...options, metafile: true, write: false });
  expect(Object.keys(metafile.inputs)).toContain("domain/decide.ts");
  expect(Object.keys(metafile.inputs)).not.toContain("domain/puzzle/set.ts");
});

test("a streak runs over the turn of a year, waits for today's answer, and ends with a miss or a gap", () => {
  const solved = { counts: true };
  const answers = { "2026-12-28": solved, "2026-12-30": solved, "2026-12-31": solved, "2027-01-01": solved };
  expect(streakOn("2027-01-01", answers)).toBe(3);
  expect(streakOn("2027-01-02", answers)).toBe(3);
  expect(streakOn("2027-01-03", answers)).toBe(0);
  expect(streakOn("2027-01-02", { ...answers, "2027-01-02": { counts: false } })).toBe(0);
  expect(streakOn("2026-12-31", answers)).toBe(2);
});
