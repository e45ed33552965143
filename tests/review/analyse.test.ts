import { describe, expect, test } from "vitest";
import { analyse, legalMoves, redact, view } from "../../domain/index.ts";
import { analyseWith, equalsIn, FIRST_LOOK, judgementOf } from "../../domain/review/analyse.ts";
import { reasonFor } from "../../domain/review/reason.ts";
import { playGame, position } from "../support/games.ts";

const HANDS = ["zap 10 2 3", "1 2 3 4", "5 5 5 5", "6 6 6 6"];
const sightOf = (game, seat = 0) => ({
  view: view(game, seat),
  events: game.seats.map((_, seat) => ({ type: "handDealt", seat })),
});

test("every legal move is judged, best first, and hidden cards change nothing", () => {
  const game = position({ hands: HANDS, row: "8 9" });
  const analysis = analyse(sightOf(game));
  expect(analysis.map(({ move }) => move)).toEqual([{ type: "number", card: "10" }, { type: "zap" }]);
  expect(legalMoves(game)).toHaveLength(2);
  const [ten, zap] = analysis;
  expect(ten.margin).toBe(0);
  expect(zap.margin).toBeGreaterThan(0);
  expect(ten.share - zap.share).toBeGreaterThan(3 * zap.margin);
  expect(ten.round.stuck).toBeLessThan(zap.round.stuck);

  const other = position({ hands: [HANDS[0], "x x no no", "11 11 11 11", "7 7 7 7"], row: "8 9", top: "zap" });
  expect(analyse(sightOf({ ...other, secret: "other", commitment: "0".repeat(64) }))).toEqual(analysis);
  expect(judgementOf({ card: "10", type: "number" }, analysis)).toBe(ten);
});

test("the open events of the whole game give the same list as those that the seat had seen", () => {
  const { events, steps } = playGame(8, { seats: 4 });
  const { before } = steps.find(({ before: { turn, help, version } }) => {
    const passing = events.slice(0, version).findLast(({ type }) => ["cardGivenBack", "roundDealt"].includes(type));
    return !help && passing.card && ![passing.asker, passing.helper].includes(turn.seat);
  });
  const seen = events.slice(0, before.version).map((event) => redact(event, before.turn.seat));
  const [open, closed] = [events, seen].map((events) =>
    analyseWith({ view: view(before, before.turn.seat), events }, FIRST_LOOK),
  );
  expect(closed).not.toEqual([]);
  expect(open).toEqual(closed);
});

test("a round ends in one of the three ways, and a helper who scores anyway has two of them at once", () => {
  const roundBy = (rules) => analyseWith(sightOf(position({ hands: HANDS, row: "8 9", rules })), FIRST_LOOK)[0].round;
  const [plain, kind] = [roundBy({}), roundBy({ helperScores: true })];
  expect(plain.scores + plain.stuck + plain.cannotHelp).toBeCloseTo(1, 1);
  expect(kind.scores + kind.stuck).toBeCloseTo(1, 1);
  expect(kind.cannotHelp).toBeGreaterThan(0.1);
});

test("a forced move is judged, and a position that cannot be judged gets an empty list", () => {
  const game = position({ hands: HANDS.with(0, "10 2 3 4"), row: "8 9" });
  expect(analyse(sightOf(game))).toMatchObject([{ move: { card: "10" }, margin: 0 }]);
  const low = position({ hands: HANDS, row: "3 4" });
  const resigned = game.seats.with(0, { ...game.seats[0], absence: "resigned" });
  const sights = [
    sightOf(game, 1),
    sightOf(game, null),
    sightOf({ ...game, turn: null }),
    sightOf({ ...game, pile: [], discards: game.pile }),
    sightOf({ ...low, pile: low.pile.slice(0, 2), discards: low.pile.slice(2) }),
    sightOf({ ...game, seats: resigned }),
  ];
  expect(sights.map(analyse)).toEqual(sights.map(() => []));
});

test("a margin is as large as the gap's spread over other deals", () => {
  const { events, steps } = playGame(6, { seats: 4 });
  const { before } = steps[20];
  const { seat } = before.turn;
  const sight = { view: view(before, seat), events: events.slice(0, before.version).map((one) => redact(one, seat)) };
  const moves = analyse(sight).map(({ move }) => move);
  const [best, worst] = [moves[0], moves.at(-1)];
  const looks = Array.from({ length: 30 }, (_, seed) => analyseWith(sight, { ...FIRST_LOOK, seed: `${seed}` }));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const gaps = looks.map((look) => judgementOf(best, look).share - judgementOf(worst, look).share);
  const spread = Math.sqrt(mean(gaps.map((gap) => (gap - mean(gaps)) ** 2)));
  const margin = mean(looks.map((look) => judgementOf(worst, look).margin));
  expect(spread / margin).toBeGreaterThan(0.7);
  expect(spread / margin).toBeLessThan(1.4);
});

test("moves that cannot be told apart stand together, also below the best", () => {
  const sharesIn = (...figures) =>
    equalsIn(figures.map(([share, margin]) => ({ share, margin }))).map(({ moves }) => moves.map(({ share }) => share));
  expect(sharesIn([0.5, 0], [0.48, 0.01], [0.4, 0.005], [0.385, 0.005], [0.3, 0.005])).toEqual([
    [0.5, 0.48],
    [0.4, 0.385],
    [0.3],
  ]);
  expect(sharesIn([0.5, 0], [0.495, 0.0001], [0.48, 0.005])).toEqual([[0.5, 0.495], [0.48]]);
  // The third is not surely worse than the best, so nothing before it is called worse either.
  expect(sharesIn([0.5, 0], [0.485, 0.001], [0.48, 0.01])).toEqual([[0.5, 0.485, 0.48]]);
  expect(sharesIn()).toEqual([]);
});

describe("the reason", () => {
  const judged = (move, share, [scores, stuck, cannotHelp]) => ({ move, share, round: { scores, stuck, cannotHelp } });
  const TEN = { type: "number", card: "10" };
  const reason = (better, worse, { move = { type: "zap" }, helperScores = false } = {}) =>
    reasonFor(judged(TEN, 0.4, better), judged(move, 0.3, worse), { helperScores });

  test.each([
    ["being stuck", [0.7, 0.1, 0.2], [0.5, 0.3, 0.2], ["stuck", 1, 3, 10]],
    ["having nothing to give", [0.6, 0.2, 0.2], [0.5, 0.2, 0.3], ["cannotHelp", 2, 3, 10]],
    ["scoring, where both dangers count", [0.6, 0.2, 0.2], [0.4, 0.3, 0.3], ["scores", 6, 4, 10]],
    ["scoring, where being stuck mostly scores too", [0.85, 0.02, 0.02], [0.72, 0.59, 0.18], ["scores", 85, 72, 100]],
    ["scoring, where most of one danger is traded", [0.6, 0.1, 0.3], [0.5, 0.4, 0.1], ["scores", 6, 5, 10]],
    ["in hundreds, where tenths would overstate it", [0.6, 0.23, 0.17], [0.56, 0.27, 0.17], ["stuck", 23, 27, 100]],
    ["in hundreds, where tenths would say never", [0.76, 0.04, 0.2], [0.66, 0.14, 0.2], ["stuck", 4, 14, 100]],
  ])("is %s", (_, better, worse, [ending, ...counts]) => {
    expect(Object.values(reason(better, worse))).toEqual([ending, ...counts, "zap"]);
  });

  test("is none if the chances hardly differ, or if one danger is only traded for the other", () => {
    expect(reason([0.52, 0.24, 0.24], [0.5, 0.26, 0.24])).toBeNull();
    expect(reason([0.5, 0.1, 0.4], [0.5, 0.3, 0.2])).toBeNull();
  });

  test("is never failing to help, where a helper scores anyway", () => {
    expect(reason([0.8, 0.2, 0.1], [0.7, 0.3, 0.4], { helperScores: true }).ending).toBe("stuck");
  });

  test("names a card as kept only if it is a special one that the worse move spends", () => {
    const keptBy = (move) => reason([0.7, 0.1, 0.2], [0.5, 0.3, 0.2], { move }).kept;
    const moves = [
      { type: "number", card: "11" },
      { type: "give", card: "no" },
      { type: "switch", card: "4" },
    ];
    expect(moves.map(keptBy)).toEqual([null, "no", "switch"]);
  });
});
