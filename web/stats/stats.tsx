import { Cards } from "../board/card.tsx";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useLoad } from "../shell/tasks.ts";
import { Failure } from "../ui/failure.tsx";
import { Loading, Page } from "../ui/page.tsx";
import { Archive } from "./archive.tsx";
import { Figures } from "./figures.tsx";
import "./stats.css";

const text = words(
  {
    title: "My statistics",
    empty: "Nothing to count yet",
    invitation: "Finish a game, and your wins and rescues show up here.",
    play: "Play a game",
    leftOut:
      "Practice games do not count, and neither does what a bot did in your seat after you ran out of time or resigned.",
  },
  {
    title: "Meine Statistik",
    empty: "Noch nichts zu zählen",
    invitation: "Spiel eine Partie zu Ende, dann stehen hier deine Siege und Rettungen.",
    play: "Partie spielen",
    leftOut:
      "Übungspartien zählen nicht, und auch nicht, was ein Bot für dich tat, nachdem deine Zeit ablief oder du aufgabst.",
  },
);

export function Stats() {
  const t = text();
  const isSignedIn = session.value !== null;
  const { value, error } = useLoad(
    async (client, signal) => (isSignedIn ? client.getMyStats({ only: "own", signal }) : null),
    [],
  );
  if (value === undefined && !error) return <Loading />;
  return (
    <Page title={t.title}>
      <Failure error={error} />
      {value && value.games > 0 && <Figures stats={value} />}
      {!error && !value?.games && (
        <div class="panel stats-empty">
          <span aria-hidden="true">
            <Cards cards={["1", "4", "7", "11"]} />
          </span>
          <h2>{t.empty}</h2>
          <p class="muted">{t.invitation}</p>
          <a class="button primary" href={href("")}>
            {t.play}
          </a>
        </div>
      )}
      <p class="muted">{t.leftOut}</p>
      {isSignedIn && <Archive />}
    </Page>
  );
}
