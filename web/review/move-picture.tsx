import type { Card } from "../../domain/cards.ts";
import { valueAt } from "../../domain/plays.ts";
import type { Move, Row } from "../../domain/terms.ts";
import { Cards, cardLabel } from "../board/card.tsx";
import { words } from "../shell/language.ts";

const text = words(
  {
    play: (card: string) => `Play ${card}`,
    x: (value: number) => `Lay an X as ${value}`,
    switch: (card: string, taken: string) => `Switch ${card} in, take ${taken}`,
    give: (card: string) => `Give ${card}`,
    giveBack: (card: string) => `Give back ${card}`,
  },
  {
    play: (card) => `${card} spielen`,
    x: (value) => `Ein X als ${value} legen`,
    switch: (card, taken) => `${card} eintauschen, ${taken} nehmen`,
    give: (card) => `${card} geben`,
    giveBack: (card) => `${card} zurückgeben`,
  },
);

function describe(move: Move, row: Row): { cards: (Card | Row[number])[]; label: string } {
  const t = text();
  switch (move.type) {
    case "number":
      return { cards: [move.card], label: t.play(move.card) };
    case "x": {
      const value = valueAt(row, move.position, "x");
      return { cards: [{ card: "x", value }], label: t.x(value) };
    }
    case "switch": {
      const taken = row[move.position];
      const label = t.switch(cardLabel(move.card), taken ? cardLabel(taken.card, taken.value) : "");
      return { cards: ["switch", move.card], label };
    }
    case "give":
    case "giveBack":
      return { cards: [move.card], label: t[move.type](cardLabel(move.card)) };
    default:
      return { cards: [move.type], label: t.play(cardLabel(move.type)) };
  }
}

/** A move onto `row`, as the cards that it spends and in words. */
export function MovePicture({ move, row }: { move: Move; row: Row }) {
  const { cards, label } = describe(move, row);
  return (
    <>
      <span aria-hidden="true">
        <Cards cards={cards} />
      </span>
      {label}
    </>
  );
}
