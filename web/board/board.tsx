import type { ComponentChildren } from "preact";
import type { Card } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { CardBack, CardFace } from "./card.tsx";
import { Row, type Targets } from "./row.tsx";
import { SeatPlate } from "./seat.tsx";
import type { Table } from "./table.ts";
import "./board.css";

const text = words(
  {
    table: "The table",
    round: "Round",
    clockwise: "clockwise",
    counterclockwise: "anticlockwise",
    pile: "Pile",
    discards: "Discards",
  },
  {
    table: "Der Tisch",
    round: "Runde",
    clockwise: "im Uhrzeigersinn",
    counterclockwise: "gegen die Uhr",
    pile: "Stapel",
    discards: "Ablage",
  },
);

interface Props {
  game: Table;
  /** Every seat's cards, shown open. */
  hands?: Card[][];
  targets?: Targets;
  /** A number about to be played, shown faintly at the row's end. */
  preview?: Card;
  /** The near side of the table: the reader's own hand. */
  children?: ComponentChildren;
}

/** The reader sits at the bottom, and the others follow clockwise from the left. */
export function Board({ game, hands, targets, preview, children }: Props) {
  const t = text();
  const own = game.you?.seat;
  const near = own ?? 0;
  const others = game.seats.slice(1).map((_, index) => (near + 1 + index) % game.seats.length);
  const lastDiscard = game.discards.at(-1);
  return (
    <section class={`board${hands ? " open-hands" : ""}`} aria-label={t.table}>
      <ul class="far-seats plain">
        {others.map((seat) => (
          <li key={seat}>
            <SeatPlate game={game} seat={seat} hand={hands?.[seat]} />
          </li>
        ))}
      </ul>
      <div class="piles">
        <span class="pile">
          <CardBack />
          <span>
            {t.pile} <b>{game.drawPile}</b>
          </span>
        </span>
        <span class="direction">
          <svg class={game.direction} viewBox="0 0 24 24" aria-hidden="true">
            <path d="M20 12a8 8 0 1 1-2.6-5.9M18 2v4.5h-4.5" />
          </svg>
          <span>
            <b>
              {t.round} {game.round}
            </b>{" "}
            {t[game.direction]}
          </span>
        </span>
        <span class="pile">
          <span>
            {t.discards} <b>{game.discards.length}</b>
          </span>
          {lastDiscard ? <CardFace key={game.discards.length} card={lastDiscard} /> : <span class="no-card" />}
        </span>
      </div>
      <Row row={game.row} targets={targets} preview={preview} />
      <div class="near-side">
        {children}
        <SeatPlate game={game} seat={near} hand={hands?.[near]} />
      </div>
    </section>
  );
}
