import type { Card } from "../../client/index.ts";
import { CardFace } from "../board/card.tsx";
import { words } from "../shell/language.ts";

const text = words({ hand: "Your hand", playable: "playable" }, { hand: "Deine Hand", playable: "spielbar" });

interface Props {
  cards: Card[];
  picked: (number | undefined)[];
  /** Undefined while there is nothing to choose. */
  isLit: ((card: Card) => boolean) | undefined;
  onPick(index: number): void;
}

/** A card that cannot be played can still be tapped, to hear why not. */
export function Hand({ cards, picked, isLit, onPick }: Props) {
  return (
    <ul class="hand plain" aria-label={text().hand}>
      {cards.map((card, index) => {
        const isPicked = picked.includes(index);
        const look = isLit?.(card) ? "lit" : isLit && !isPicked ? "dim" : "";
        return (
          <li key={`${card} ${index - cards.indexOf(card)}`}>
            <button
              type="button"
              class={look}
              aria-pressed={isPicked}
              aria-disabled={!isLit}
              onClick={() => isLit && onPick(index)}
            >
              <CardFace card={card} />
              {look === "lit" && <span class="unseen">, {text().playable}</span>}
            </button>
          </li>
        );
      })}
    </ul>
  );
}
