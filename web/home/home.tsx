import { useState } from "preact/hooks";
import type { MyGame } from "../../client/index.ts";
import { CardFace } from "../board/card.tsx";
import { nameAt } from "../board/names.ts";
import { MyClubs } from "../clubs/my-clubs.tsx";
import { RecoveryReminder } from "../settings/recovery-reminder.tsx";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useTitle } from "../ui/page.tsx";
import { Lobby } from "./lobby.tsx";
import { MyGames } from "./my-games.tsx";
import { QuickStart } from "./quick-start.tsx";
import "./home.css";

const FAN = ["2", "x", "7", "zap", "11"] as const;

const text = words(
  {
    title: "Games",
    welcome: "The water is rising",
    pitch: "Keep the row of cards climbing, and when you are stuck, call on your neighbour for help.",
    hello: (name: string) => `Hello, ${name}`,
    clubs: "Clubs",
    stats: "My statistics",
    replay: "Open a saved game",
  },
  {
    title: "Partien",
    welcome: "Das Wasser steigt",
    pitch: "Lass die Kartenreihe steigen, und wenn du feststeckst, ruf nebenan um Hilfe.",
    hello: (name) => `Hallo, ${name}`,
    clubs: "Clubs",
    stats: "Meine Statistik",
    replay: "Gespeicherte Partie öffnen",
  },
);

const needsMe = ({ myTurn, invited }: MyGame) => myTurn || invited;

export function Home() {
  const t = text();
  const player = session.value;
  // Decided only when the player arrives, so that the buttons do not move under a finger when a turn comes.
  const [isAwaited, setAwaited] = useState(false);
  useTitle(t.title);
  return (
    <div class="page">
      <div class="home-start">
        {player ? (
          <h1>{t.hello(nameAt([player], 0))}</h1>
        ) : (
          <div class="home-hero">
            <div class="home-fan" aria-hidden="true">
              {FAN.map((card) => (
                <CardFace key={card} card={card} />
              ))}
            </div>
            <h1>{t.welcome}</h1>
            <p>{t.pitch}</p>
          </div>
        )}
        {!isAwaited && <QuickStart />}
      </div>
      {player && <MyGames key={player.id} onArrival={(games) => setAwaited(games.some(needsMe))} />}
      {isAwaited && <QuickStart />}
      {player && <MyClubs key={`clubs ${player.id}`} />}
      <RecoveryReminder />
      <Lobby />
      <p class="home-links">
        <a href={href("clubs")}>{t.clubs}</a>
        {player && <a href={href("stats")}>{t.stats}</a>}
        <a href={href("replay")}>{t.replay}</a>
      </p>
    </div>
  );
}
