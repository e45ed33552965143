// What must not go unnoticed: how a round ended, and what happened while the player was away.
import { useState } from "preact/hooks";
import type { GameEvent, GameView } from "../../client/index.ts";
import { Cards } from "../board/card.tsx";
import { narrate, roundInWords } from "../board/narration.ts";
import { words } from "../shell/language.ts";

const text = words(
  { away: "Since you last looked", roundOver: (round: number) => `Round ${round} is over`, ok: "OK" },
  { away: "Seit du zuletzt da warst", roundOver: (round) => `Runde ${round} ist vorbei`, ok: "OK" },
);

interface Props {
  game: GameView;
  events: GameEvent[];
  missed: GameEvent[];
}

export function News({ game, events, missed }: Props) {
  const t = text();
  const [readUpTo, setReadUpTo] = useState(0);
  const lines = missed.flatMap((event) => (event.version > readUpTo && narrate(event, game.seats)) || []);

  // A round's end stays until the reader has moved in the next, or for one lap of the table.
  const end = events.findLast((event) => event.type === "roundEnded");
  const since = events.filter(({ version }) => version > (end?.version ?? 0));
  const turns = since.flatMap((event) => (event.type === "turnStarted" ? [event.seat] : [])).slice(0, -1);
  const isFresh =
    end && end.version > readUpTo && turns.length <= game.seats.length && !turns.includes(game.you?.seat ?? -1);
  if (lines.length === 0 && !isFresh) return null;

  function dismiss() {
    setReadUpTo(game.version);
    // The button goes, and would take the focus with it.
    document.querySelector<HTMLElement>(".hand button")?.focus({ preventScroll: true });
  }

  return (
    <section class="panel news">
      <h2>{end && lines.length === 0 ? t.roundOver(end.round) : t.away}</h2>
      <button type="button" onClick={dismiss}>
        {t.ok}
      </button>
      {end && lines.length === 0 ? (
        <>
          <p>{roundInWords(end, game.seats)}</p>
          <Cards cards={end.row} />
        </>
      ) : (
        <ol class="plain">
          {lines.map((line, index) => (
            <li key={index}>{line}</li>
          ))}
        </ol>
      )}
    </section>
  );
}
