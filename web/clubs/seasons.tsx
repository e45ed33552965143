import { useState } from "preact/hooks";
import type { Club, Member, Season } from "../../client/index.ts";
import { fenced } from "../board/names.ts";
import { termsOf } from "../home/terms.ts";
import { listed, words } from "../shell/language.ts";
import { useWatch } from "../shell/tasks.ts";
import { Confirm } from "../ui/confirm.tsx";
import { Loading } from "../ui/page.tsx";
import { Panel } from "../ui/panel.tsx";
import { Select } from "../ui/select.tsx";
import { ClubFailure } from "./club-failure.tsx";
import { namesIn } from "./names.ts";
import { Standings } from "./standings.tsx";
import { Tables } from "./tables.tsx";

/** In a large club somebody moves all the time. The page reads the season no more often than this. */
const PAUSE_MS = 1000;

const text = words(
  {
    choose: "Season",
    round: (number: number, all: number) => `Round ${number} of ${all}`,
    winners: (names: string[]) => `${listed(names)} ${names.length === 1 ? "wins" : "win"} the season`,
    noWinner: "The season is over, and nobody has won a game.",
    cutShort: "It ended early, because fewer than three players were left.",
    cancelled: "This season was called off.",
    past: (count: number) => `Rounds played (${count})`,
    callOff: "Call off the season",
    question: "Call off this season?",
    consequence: "Its running games go on and count, but no new round starts.",
  },
  {
    choose: "Saison",
    round: (number, all) => `Runde ${number} von ${all}`,
    winners: (names) => `${listed(names)} ${names.length === 1 ? "gewinnt" : "gewinnen"} die Saison`,
    noWinner: "Die Saison ist vorbei, und niemand hat eine Partie gewonnen.",
    cutShort: "Sie endete früher, weil weniger als drei Mitspielende übrig waren.",
    cancelled: "Diese Saison wurde abgebrochen.",
    past: (count) => `Gespielte Runden (${count})`,
    callOff: "Saison abbrechen",
    question: "Diese Saison abbrechen?",
    consequence: "Laufende Partien gehen weiter und zählen, aber es beginnt keine neue Runde.",
  },
);

interface Props {
  club: Club;
  invite?: string;
  me?: Member;
}

/** The latest season, or an earlier one that the reader chooses. */
export function Seasons(props: Props) {
  const { seasons } = props.club;
  const ids = seasons.map(({ id }) => id).reverse();
  const [seasonId, choose] = useState(ids[0] ?? "");
  const nameOf = (id: string) => fenced(seasons.find((season) => season.id === id)?.name ?? "");
  return (
    <>
      {ids.length > 1 && (
        <Select legend={text().choose} options={ids} value={seasonId} label={nameOf} onChange={(id) => choose(id)} />
      )}
      <LiveSeason key={seasonId} seasonId={seasonId} {...props} />
    </>
  );
}

function LiveSeason({ club, invite, me, seasonId }: Props & { seasonId: string }) {
  const t = text();
  const [season, setSeason] = useState<Season>();
  const error = useWatch(
    async (client, signal) => {
      for await (const latest of client.watchSeason(club.id, seasonId, { signal, invite })) {
        setSeason(latest);
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      }
    },
    [invite],
  );
  if (error) return <ClubFailure error={error} />;
  if (!season) return <Loading />;

  const { status, plannedRounds } = season;
  const nameOf = namesIn(club, season);
  const rounds = season.rounds.map(({ tables }, index) => (
    <div key={tables[0]?.gameId} class="stack">
      <h3>{t.round(index + 1, plannedRounds)}</h3>
      <Tables clubId={club.id} tables={tables} nameOf={nameOf} />
    </div>
  ));
  const isRunning = status === "playing" || season.rounds.at(-1)?.tables.some((table) => table.status === "playing");
  const past = isRunning ? rounds.slice(0, -1) : rounds;
  const winners = season.standings.filter(({ rank, points }) => rank === 1 && points > 0);

  return (
    <>
      <Panel title={fenced(season.name)}>
        <p class="muted">{termsOf({ ...season, practice: false, visibility: "unlisted" })}</p>
        {status === "finished" && (
          <p class="club-winner" role="status">
            {winners.length > 0 ? t.winners(winners.map(({ playerId }) => nameOf(playerId))) : t.noWinner}
          </p>
        )}
        {status === "finished" && rounds.length < plannedRounds && <p>{t.cutShort}</p>}
        {status === "cancelled" && <p role="status">{t.cancelled}</p>}
        {isRunning && rounds.at(-1)}
        {past.length > 0 && (
          <details class="home-fold">
            <summary>{t.past(past.length)}</summary>
            <div class="stack">{past.reverse()}</div>
          </details>
        )}
        {status === "playing" && me?.organiser && (
          <div class="cluster">
            <Confirm
              action={t.callOff}
              question={t.question}
              task={(client) => client.cancelSeason(club.id, seasonId).then(setSeason)}
            >
              <p>{t.consequence}</p>
            </Confirm>
          </div>
        )}
      </Panel>
      <Standings clubId={club.id} invite={invite} season={season} nameOf={nameOf} />
    </>
  );
}
