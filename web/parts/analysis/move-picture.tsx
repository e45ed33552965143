import type { Card } from "../../../domain/rules/cards.ts";
import { valueAt } from "../../../domain/rules/plays.ts";
import type { Move, Row } from "../../../domain/terms.ts";
import { Cards } from "../board/card.tsx";
import { moveInWords } from "../table/prompt.ts";

function cardsSpentBy(move: Move, row: Row): (Card | Row[number])[] {
  if (move.type === "x") return [{ card: "x", value: valueAt(row, move.position, "x") }];
  if (move.type === "switch") return ["switch", move.card];
  return ["card" in move ? move.card : move.type];
}

/** A move onto `row`, as the cards that it spends and in words. */
export const MovePicture = ({ move, row }: { move: Move; row: Row }) => (
  <>
    <span aria-hidden="true">
      <Cards cards={cardsSpentBy(move, row)} />
    </span>
    {moveInWords(move, row)}
  </>
);
