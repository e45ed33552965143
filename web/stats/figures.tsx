import type { Stats } from "../../client/index.ts";
import { language, words } from "../shell/language.ts";
import { Ring } from "./ring.tsx";

const text = words(
  {
    games: "Games",
    wins: "Wins",
    rounds: "Rounds",
    winRate: "Win rate",
    won: (wins: number, games: number) => `You won ${wins} of ${games}. A shared win counts too.`,
    help: "Help given",
    helped: (given: number, asked: number) => `Calls for help that you had a card for: ${given} of ${asked}.`,
    unasked: "Nobody has asked you for help yet.",
  },
  {
    games: "Partien",
    wins: "Siege",
    rounds: "Runden",
    winRate: "Siegquote",
    won: (wins, games) => `Du hast ${wins} von ${games} gewonnen. Geteilte Siege zählen mit.`,
    help: "Geholfen",
    helped: (given, asked) => `Bei ${given} von ${asked} Hilferufen hattest du eine Karte.`,
    unasked: "Dich hat noch niemand um Hilfe gebeten.",
  },
);

export function Figures({ stats }: { stats: Stats }) {
  const t = text();
  const asked = stats.helpGiven + stats.helpFailed;
  return (
    <>
      <dl class="stats-counts">
        {(["games", "wins", "rounds"] as const).map((count) => (
          <div key={count}>
            <dt>{t[count]}</dt>
            <dd>{stats[count].toLocaleString(language.value)}</dd>
          </div>
        ))}
      </dl>
      <div class="stats-shares">
        <Ring title={t.winRate} part={stats.wins} whole={stats.games}>
          {t.won(stats.wins, stats.games)}
        </Ring>
        <Ring title={t.help} part={stats.helpGiven} whole={asked}>
          {asked > 0 ? t.helped(stats.helpGiven, asked) : t.unasked}
        </Ring>
      </div>
    </>
  );
}
