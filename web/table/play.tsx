// The board with the player's hand: a card is picked, placed if need be, and then confirmed.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameView } from "../../client/index.ts";
import { CARDS } from "../../domain/cards.ts";
import { Board } from "../board/board.tsx";
import { words } from "../shell/language.ts";
import { stored } from "../shell/stored.ts";
import { useAction } from "../shell/tasks.ts";
import { Failure } from "../ui/failure.tsx";
import { TimeLeft } from "../ui/time.tsx";
import { type Choice, interpret } from "./choice.ts";
import { Hand } from "./hand.tsx";
import { confirmLabel, hintFor, promptFor } from "./prompt.ts";
import "./play.css";

const text = words({ hideHints: "Hide hints" }, { hideHints: "Tipps ausblenden" });

const wantsHints = stored("hints", true);

function hideHints(): void {
  wantsHints.value = false;
}

/** Where the keyboard goes next. */
const FOCUS = { card: ".hand .lit", second: ".hand .lit", place: ".target", confirm: ".confirm" };

export function Play({ game, onChange }: { game: GameView; onChange(view: GameView): void }) {
  const { you, turn, moves } = game;
  const area = useRef<HTMLDivElement>(null);
  const { busy, error, run } = useAction();
  // A choice belongs to its position, and is void in the next.
  const [chosen, setChosen] = useState<Choice & { moves?: number }>({});
  const choice = chosen.moves === moves ? chosen : {};
  const choose = (next: Choice) => setChosen({ ...next, moves });

  const hand = you?.hand.toSorted((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b)) ?? [];
  const isMyTurn = Boolean(you?.legalMoves.length);
  const reading = interpret(you?.legalMoves ?? [], hand, choice);
  const { card, second, stage, move, positions, position } = reading;

  useLayoutEffect(() => {
    const focused = document.activeElement;
    const isElsewhere =
      focused !== document.body && !focused?.contains(area.current) && !area.current?.contains(focused);
    // After a card that does not fit, the focus stays on it.
    if (!isMyTurn || isElsewhere || (card && stage === "card")) return;
    area.current?.querySelector<HTMLElement>(FOCUS[stage])?.focus({ preventScroll: true });
  }, [isMyTurn, busy, moves, choice.first, second, position]);

  useEffect(() => {
    if (game.status === "finished" && you) hideHints();
  }, [game.status]);

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") choose({});
    // A key held down must not pick and confirm in one go.
    if (event.repeat && event.key === "Enter") event.preventDefault();
  }

  const onPoint = (at: number) => choose({ ...choice, position: at });
  const targets = { kind: card === "x" ? ("gap" as const) : ("card" as const), positions, chosen: position, onPoint };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys pressed on the buttons inside
    <div class="stack play" ref={area} onKeyDown={onKeyDown}>
      <Board game={game} targets={targets} preview={move?.type === "number" ? move.card : undefined}>
        {turn && (
          <p class={`prompt${isMyTurn ? " mine" : ""}`}>
            <span role="status">{promptFor(game, turn, reading)}</span> <TimeLeft deadline={turn.deadline} />
          </p>
        )}
        {you && (
          <Hand
            cards={hand}
            picked={stage === "card" ? [] : [choice.first, second]}
            isLit={isMyTurn && !busy ? reading.isLit : undefined}
            onPick={(index) => choose(reading.pick(index))}
          />
        )}
        {you && turn && (
          <button
            type="button"
            class="confirm"
            aria-disabled={!move || busy}
            onClick={() => move && run(async (client) => onChange(await client.makeMove(game, move)))}
          >
            {confirmLabel(turn, reading)}
          </button>
        )}
      </Board>
      <Failure error={error} />
      {wantsHints.value && isMyTurn && turn && (
        <p class="hint">
          {hintFor(turn, card)}{" "}
          <button type="button" class="link" onClick={hideHints}>
            {text().hideHints}
          </button>
        </p>
      )}
    </div>
  );
}
