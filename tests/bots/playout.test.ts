import fc from "fast-check";
import { expect, test } from "vitest";
import { cheapestOf } from "../../domain/bots/normal.ts";
import { codeOf, packedMove } from "../../domain/bots/search/bits.ts";
import { playoutOf } from "../../domain/bots/search/deal.ts";
import { instinct } from "../../domain/bots/search/instinct.ts";
import { NONE } from "../../domain/bots/search/playout.ts";
import { legalMoves } from "../../domain/rules/legal-moves.ts";
import { view } from "../../domain/views/view.ts";
import { EVERY_COMBINATION, playGame } from "../support/games.ts";

/** The fast engine at a position of the domain, with every card known. */
function engineAt(game) {
  const table = playoutOf(view(game, game.turn.seat));
  for (const [seat, { hand }] of game.seats.entries()) {
    if (seat !== game.turn.seat) for (const card of hand) table.add(seat, codeOf(card));
  }
  table.pile = Uint8Array.from(game.pile.map(codeOf));
  return table;
}

const stateOf = ({ hands, counts, pile, drawn, row, rowLength, crosses, nos, seat, step, received }) =>
  JSON.stringify([[...hands], [...counts], [...pile.slice(drawn)], row, rowLength, crosses, nos, seat, step, received]);

test.each(EVERY_COMBINATION)("with %j, the fast engine follows the domain, and offers the same choices", (rules) => {
  const endings = new Set();
  const follows = fc.property(fc.nat(), fc.integer({ min: 3, max: 5 }), (seed, seats) => {
    let table;
    for (const { before, move, decision } of playGame(seed, { seats, rules }).steps) {
      table ??= engineAt(before);
      expect(stateOf(table)).toBe(stateOf(engineAt(before)));
      const legal = legalMoves(before);
      const packed = legal.map((choice) => packedMove(choice, before.row));
      expect(new Set(packed).size).toBe(legal.length);
      expect(table.options()).toBe(packed.reduce((cards, choice) => cards | (1 << (choice & 15)), 0));
      expect(table.cheapest()).toBe(packedMove(cheapestOf(legal), before.row));
      expect(packed).toContain(instinct(table));

      table.make(packedMove(move, before.row));
      const end = decision.events.find(({ type }) => type === "roundEnded");
      expect(table.scorers).toBe(end?.scorers.reduce((seats, seat) => seats | (1 << seat), 0) ?? 0);
      if (end) expect([table.asker, table.helper]).toEqual([end.asker, end.helper ?? NONE]);
      if (end) endings.add(end.reason);
      if (end || table.drawn === table.pile.length) table = undefined;
    }
  });
  fc.assert(follows, { seed: 6, numRuns: 60 });
  expect([...endings].sort()).toEqual(["help-failed", "nobody-to-ask"]);
});
