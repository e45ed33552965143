import type { Season } from "../../client/index.ts";
import { language, words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/panel.tsx";
import { saveFile } from "../ui/save-file.ts";
import { ClubFailure } from "./club-failure.tsx";
import type { NameOf } from "./names.ts";

const text = words(
  {
    title: "Standings",
    rank: "Rank",
    name: "Name",
    games: "Games",
    points: "Points",
    score: "Score",
    how:
      "A table of four gives 4 points, shared among its winners. The score from the games breaks ties. " +
      "Luck counts for much, so the points are for fun.",
    download: "Download as CSV",
  },
  {
    title: "Tabelle",
    rank: "Platz",
    name: "Name",
    games: "Partien",
    points: "Punkte",
    score: "Stand",
    how:
      "Ein Vierertisch bringt 4 Punkte, geteilt unter allen, die dort gewinnen. Bei Gleichstand zählt die Summe der " +
      "Spielstände. Glück spielt groß mit, die Punkte sind also zum Spaß.",
    download: "Als CSV herunterladen",
  },
);

interface Props {
  clubId: string;
  invite?: string;
  season: Season;
  nameOf: NameOf;
}

export function Standings({ clubId, invite, season, nameOf }: Props) {
  const t = text();
  const { busy, error, run } = useAction();
  const number = new Intl.NumberFormat(language.value, { maximumFractionDigits: 2 });
  const hasResults = season.standings.some(({ games }) => games > 0);
  const download = () =>
    run(async (client) => {
      // A German spreadsheet expects semicolons, and Excel needs the byte order mark.
      const separator = language.value === "de" ? "semicolon" : "comma";
      const csv = await client.getStandingsCsv(clubId, season.id, { invite, separator });
      saveFile(`${season.name}.csv`, `\ufeff${csv}`, "text/csv");
    });

  return (
    <Panel title={t.title}>
      <table class="club-standings">
        <thead>
          <tr>
            <th scope="col">
              <span aria-hidden="true">#</span>
              <span class="unseen">{t.rank}</span>
            </th>
            {[t.name, t.games, t.points, t.score].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {season.standings.map(({ rank, playerId, games, points, score }) => (
            <tr key={playerId} class={playerId === session.value?.id ? "club-own" : undefined}>
              <td>{hasResults ? rank : "–"}</td>
              <th scope="row">{nameOf(playerId)}</th>
              <td>{games}</td>
              <td>
                <b>{number.format(points)}</b>
              </td>
              <td>{score}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{t.how}</p>
      <div class="cluster">
        <Button busy={busy} onClick={download}>
          {t.download}
        </Button>
        <ClubFailure error={error} />
      </div>
    </Panel>
  );
}
