import { useEffect, useRef } from "preact/hooks";
import { t } from "../../base/language.ts";
import { href } from "../../base/router.ts";
import { SignInOffer } from "../../parts/account/played-before.tsx";
import { Cards } from "../../parts/board/card.tsx";
import { useLoad } from "../../state/load.ts";
import { session } from "../../state/session.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Archive } from "./archive.tsx";
import { Figures } from "./figures.tsx";
import { currentFilter } from "./filter.ts";
import { FoundGames } from "./found-games.tsx";
import { OpponentChoice, type Opponents, readOpponents } from "./opponents.tsx";
import "./stats.css";

export const Stats = () =>
  session.value ? (
    <OwnStats key={session.value.id} />
  ) : (
    <Page title={t("stats-title")}>
      <SignInOffer />
      <NoGames />
    </Page>
  );

function OwnStats() {
  const filter = currentFilter();
  const chosen = filter.with;
  const stats = useLoad((client, signal) => client.getMyStats({ only: "own", with: chosen, signal }), [chosen]);
  const names = useLoad((client, signal) => readOpponents(client, chosen, signal), [chosen]);
  // The last names stay while the next are read, so that the choice keeps its focus.
  const opponents = useRef<Opponents>(new Map());
  if (names.state === "ready") opponents.current = names.value;
  // A name far down in the list leads to the record at the top.
  const shown = useRef(chosen);
  useEffect(() => {
    if (shown.current !== chosen) scrollTo(0, 0);
    shown.current = chosen;
  }, [chosen]);

  const name = chosen && opponents.current.get(chosen);
  const title = chosen ? t("stats-record-unnamed") : t("stats-title");
  return (
    <Page title={name ? t("stats-record", { name }) : title} isName={Boolean(name)}>
      <OpponentChoice opponents={opponents.current} chosen={chosen} />
      <Loaded load={names} isQuiet>
        {() => null}
      </Loaded>
      <Loaded load={stats}>{(value) => (value.games > 0 || chosen ? <Figures stats={value} /> : <NoGames />)}</Loaded>
      <p class="muted">{t("stats-left-out")}</p>
      <FoundGames filter={filter} />
      <Archive />
    </Page>
  );
}

const NoGames = () => (
  <div class="panel stats-empty">
    <span aria-hidden="true">
      <Cards cards={["1", "4", "7", "11"]} />
    </span>
    <h2>{t("stats-empty")}</h2>
    <p class="muted">{t("stats-invitation")}</p>
    <a class="button primary" href={href("")}>
      {t("stats-play")}
    </a>
  </div>
);
