import { useState } from "preact/hooks";
import { namesAt, scoresOf } from "../home/terms.ts";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { dateOf } from "../ui/time.tsx";
import type { GameOfFile } from "./opened-file.ts";

const AT_A_TIME = 100;

const text = words(
  {
    title: (sound: number, games: number) => `${sound} of ${games} games verified`,
    game: "Game",
    abandoned: "Abandoned",
    sound: "✓ verified",
    unsound: "✕ fails the check",
    unreadable: "✕ unreadable",
    more: "Show more",
  },
  {
    title: (sound, games) => `${sound} von ${games} Partien geprüft`,
    game: "Partie",
    abandoned: "Abgebrochen",
    sound: "✓ geprüft",
    unsound: "✕ Prüfung nicht bestanden",
    unreadable: "✕ unlesbar",
    more: "Mehr zeigen",
  },
);

/** The games of a file that holds many. */
export function GamePicker({ games }: { games: GameOfFile[] }) {
  const t = text();
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <Panel title={t.title(games.filter(({ verdict }) => verdict === "sound").length, games.length)}>
      <ol class="home-list plain">
        {games.slice(0, shown).map((game, index) => (
          <li key={index}>
            <a class="home-row" href={href("replay", { game: index + 1 })}>
              <b>{game.verdict === "sound" ? namesAt(game) : `${t.game} ${index + 1}`}</b>
              <span class={game.verdict === "sound" ? "home-state" : "failure"}>{t[game.verdict]}</span>
              {game.verdict === "sound" && (
                <>
                  <span class="muted">
                    {game.status === "finished" ? scoresOf(game.seats, game.scores) : t.abandoned}
                  </span>
                  <span class="muted">{dateOf(game.endedAt)}</span>
                </>
              )}
            </a>
          </li>
        ))}
      </ol>
      {games.length > shown && <Button onClick={() => setShown(shown + AT_A_TIME)}>{t.more}</Button>}
    </Panel>
  );
}
