import { describe, expect, test } from "vitest";
import { hardBot } from "../../domain/bots/hard.ts";
import { BOTS } from "../../domain/bots/levels.ts";
import { below, codeOf, KINDS, playableOn, rowOf } from "../../domain/bots/search/bits.ts";
import { dealer } from "../../domain/bots/search/deal.ts";
import { prospectsOf } from "../../domain/bots/search/prospects.ts";
import { seenBy } from "../../domain/views/sight.ts";
import { view } from "../../domain/views/view.ts";
import { EVERY_COMBINATION, playGame, position, randomFrom } from "../support/games.ts";

function inputAt(game, events = [], seed = 1) {
  const next = randomFrom(seed);
  return { ...seenBy(game.turn.seat, { game, events }), random: () => next(2 ** 30) / 2 ** 30 };
}

test.each([
  ["4 9 switch no", { type: "number", card: "9" }],
  ["4 1 switch zap", { type: "switch", position: 0, card: "1" }],
  ["4 x no zap", { type: "zap" }],
  ["4 x no 1", { type: "x", position: 1 }],
])("normal plays the cheapest card of %s onto 2 7", (hand, move) => {
  expect(BOTS.normal(inputAt(position({ hands: [hand, "5 5 5 5", "6 6 6 6"], row: "2 7" })))).toEqual(move);
});

test("easy plays every legal move now and then", () => {
  const input = inputAt(position({ hands: ["9 x no zap", "5 5 5 5", "6 6 6 6"], row: "2 7" }));
  const played = new Set(Array.from({ length: 100 }, () => BOTS.easy(input)));
  expect(played).toEqual(new Set(input.view.you.legalMoves));
});

describe("hard", () => {
  const hard = hardBot(60);

  const tables = EVERY_COMBINATION.map((options, index) => [3 + (index % 3), options]);

  test.each(tables)("never changes its move when unseen cards change, with %i seats and %j", (seats, options) => {
    const { steps, events } = playGame(seats, { seats, rules: { pointsToWin: 2, ...options } });
    for (const { before } of steps) {
      const own = before.turn.seat;
      // What a helper may give depends on the asker's hand, which the rules let it learn.
      const stays = (seat) => seat === own || (before.turn.step === "give" && seat === before.help.asker);
      const hidden = [...before.seats.flatMap(({ hand }, seat) => (stays(seat) ? [] : hand)), ...before.pile].reverse();
      const others = before.seats.map((seat, number) =>
        stays(number) ? seat : { ...seat, hand: hidden.splice(0, seat.hand.length) },
      );
      const otherEvents = events.map((event) => {
        if (event.deck) return { ...event, deck: event.deck.toReversed() };
        if (event.type === "cardDrawn" && event.seat !== own) return { ...event, card: "no" };
        return event.type === "handDealt" && event.seat !== own ? { ...event, cards: ["1", "1", "x", "x"] } : event;
      });
      const move = hard(inputAt(before, events));
      expect(view(before, own).you.legalMoves).toContainEqual(move);
      expect(hard(inputAt({ ...before, seats: others, pile: hidden, secret: "other" }, otherEvents))).toEqual(move);
    }
  });

  test("guesses deals that agree with what it has seen: a card switched out is held, and an asker has nothing that fits", () => {
    const checked = { switched: 0, asked: 0 };
    for (let seed = 0; seed < 6; seed++) {
      const { steps, events } = playGame(seed, { seats: 4 });
      for (const { decision } of steps.filter(({ decision }) => decision.game.turn)) {
        const {
          game,
          events: [first],
        } = decision;
        const deal = dealer(inputAt(game, events), 10);
        const shareOf = (holds) => Array.from({ length: 60 }, () => holds(deal())).filter(Boolean).length / 60;
        if (first.type === "switchPlayed" && !decision.events.some(({ type }) => type === "roundDealt")) {
          expect(shareOf((table) => table.counts[first.seat * KINDS + codeOf(first.taken)] > 0)).toBeGreaterThan(0.9);
          checked.switched += 1;
        }
        if (game.turn.step === "give") {
          const isStuck = (table) =>
            (table.handOf(table.asker) & playableOn(rowOf(game.row), table.handOf(table.asker))) === 0;
          expect(shareOf(isStuck)).toBeGreaterThan(0.9);
          checked.asked += 1;
        }
      }
    }
    expect(Math.min(checked.switched, checked.asked)).toBeGreaterThan(10);
  });

  test.each([false, true])(
    "reads the opening card as a clue only to the hands that could open (losersOpen %s)",
    (losersOpen) => {
      const holdsLower = { scorers: [], others: [] };
      for (let seed = 0; seed < 40; seed++) {
        const { steps, events } = playGame(seed, { seats: 5, rules: { losersOpen } });
        for (const { decision } of steps) {
          const opened = decision.events.find(({ type }) => type === "rowOpened");
          if (!opened || Number(opened.card) < 4) continue;
          const { game } = decision;
          // The service gives a bot only the events of its round.
          const input = inputAt(game, events);
          const round = input.events.slice(input.events.findLastIndex(({ type }) => type === "roundDealt"));
          const deal = dealer({ ...input, events: round }, 10);
          for (const seat of [...game.seats.keys()].filter((seat) => seat !== opened.seat && seat !== game.turn.seat)) {
            const guesses = Array.from({ length: 30 }, () => (deal().handOf(seat) & below(codeOf(opened.card))) !== 0);
            holdsLower[game.lastRound.scorers.includes(seat) ? "scorers" : "others"].push(...guesses);
          }
        }
      }
      const shareOf = (guesses) => guesses.filter(Boolean).length / guesses.length;
      expect(shareOf(holdsLower.others)).toBeLessThan(0.01);
      expect(shareOf(holdsLower.scorers)).toSatisfy((share) => (losersOpen ? share > 0.3 : share < 0.01));
    },
  );

  test("values a round by the share of the win, in which a resigned seat has no part", () => {
    const game = position({ hands: ["1 2 3 4", "5 5 5 5", "6 6 6 6"], scores: [2, 2, 0] });
    expect([0b001, 0b011, 0b010].map((scorers) => prospectsOf(view(game, 0))[scorers])).toEqual([1, 0.5, 0]);
    const alone = {
      ...game,
      seats: game.seats.map((seat, number) => (number ? { ...seat, absence: "resigned" } : seat)),
    };
    expect([...prospectsOf(view(alone, 0))]).toEqual(Array(8).fill(1));
    const fresh = position({
      hands: ["1 2 3 4", "5 5 5 5", "6 6 6 6", "7 7 7 7", "8 8 8 8"],
      rules: { pointsToWin: 10 },
    });
    expect(prospectsOf(view(fresh, 0))[0]).toBeCloseTo(1 / 5);
  });
});
