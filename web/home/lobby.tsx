import { useState } from "preact/hooks";
import type { ListedGame } from "../../client/index.ts";
import { Avatars } from "../board/avatar.tsx";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useWatch } from "../shell/tasks.ts";
import { Failure } from "../ui/failure.tsx";
import { Panel } from "../ui/panel.tsx";
import { namesAt, takenAt, termsOf } from "./terms.ts";

const text = words(
  {
    title: "Open tables",
    none: "Nobody else is looking for players right now.",
    open: "Open a table",
    free: (seats: number) => (seats === 1 ? "1 seat free" : `${seats} seats free`),
  },
  {
    title: "Offene Tische",
    none: "Gerade sucht sonst niemand Mitspielende.",
    open: "Eröffne einen Tisch",
    free: (seats) => (seats === 1 ? "1 Platz frei" : `${seats} Plätze frei`),
  },
);

export function Lobby() {
  const t = text();
  const [games, setGames] = useState<ListedGame[]>();
  const error = useWatch(async (client, signal) => {
    for await (const { items } of client.watchOpenGames({ signal })) setGames(items);
  }, []);
  const others = games?.filter(({ seats }) => seats.every(({ playerId }) => playerId !== session.value?.id));
  return (
    <Panel title={t.title}>
      {others?.length === 0 ? (
        <p class="muted">
          {t.none} <a href={href("new", { visibility: "public" })}>{t.open}</a>
        </p>
      ) : (
        <ul class="home-list plain">
          {others?.map((game) => (
            <li key={game.id}>
              <a class="home-row" href={href(`games/${game.id}`)}>
                <b>
                  <Avatars seats={game.seats} /> {namesAt(game)}
                </b>
                <span class="home-state">{t.free(game.seats.length - takenAt(game))}</span>
                <span class="muted">{termsOf(game)}</span>
              </a>
            </li>
          ))}
        </ul>
      )}
      <Failure error={error} />
    </Panel>
  );
}
