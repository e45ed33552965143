// The games that are over and pass the filter, newest first, a stretch at a time.
import { signal } from "@preact/signals";
import { Fragment } from "preact";
import type { Client, MyGame, Page } from "../../../client/index.ts";
import { t } from "../../base/language.ts";
import { Name } from "../../base/rich.tsx";
import { href } from "../../base/router.ts";
import { nameAt } from "../../parts/board/names.ts";
import { isOver } from "../../parts/board/table.ts";
import { GameTitle } from "../../parts/people/game-title.tsx";
import { RecordLink } from "../../parts/people/record-link.tsx";
import { marksOf, outcomeOf } from "../../parts/terms/terms.ts";
import { useLoad } from "../../state/load.ts";
import { Button } from "../../ui/button.tsx";
import { Choice } from "../../ui/choice.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { dateOf } from "../../ui/time.tsx";
import { changeFilter, type Filter, RESULTS } from "./filter.ts";

const GAMES_AT_ONCE = 20;

/** A page may be short or empty and still have a next one. After this many, the player decides whether to go on. */
const PAGES_AT_ONCE = 10;

/** The cursors from which the player has looked further. They outlive the screen, so that going back finds the list as it was. */
const opened = signal<string[]>([]);

async function readStretch(client: Client, query: Filter & { cursor?: string }, signal: AbortSignal) {
  const found: Page<MyGame> = { items: [], next: null };
  for (let pages = 0; pages < PAGES_AT_ONCE; pages++) {
    const limit = GAMES_AT_ONCE - found.items.length;
    const { items, next } = await client.listMyGames({ ...query, cursor: found.next ?? query.cursor, limit, signal });
    found.items.push(...items.filter(isOver));
    found.next = next;
    if (next === null || found.items.length === GAMES_AT_ONCE) break;
  }
  return found;
}

export const FoundGames = ({ filter }: { filter: Filter }) => (
  <Panel title={t("stats-games-title")}>
    <Choice
      legend={t("stats-games-result")}
      options={["all", ...RESULTS] as const}
      value={filter.result ?? "all"}
      label={(result) => t(`stats-games-result-${result}`)}
      onChange={(result) => changeFilter({ result: result === "all" ? undefined : result })}
    />
    <div class="stats-games">
      <Stretch filter={filter} isFirstFind />
    </div>
  </Panel>
);

function Stretch({ filter, cursor, isFirstFind }: { filter: Filter; cursor?: string; isFirstFind: boolean }) {
  const inputs = [filter.with, filter.result, cursor];
  const stretch = useLoad((client, signal) => readStretch(client, { ...filter, cursor }, signal), inputs);

  function restAfter({ items, next }: Page<MyGame>) {
    const isNoneFound = isFirstFind && items.length === 0;
    if (next === null) return isNoneFound && <p class="muted">{t("stats-games-none")}</p>;
    if (opened.value.includes(next)) return <Stretch filter={filter} cursor={next} isFirstFind={isNoneFound} />;
    function open() {
      if (next) opened.value = [...opened.value, next];
    }
    return (
      <div class="stack stats-more">
        {items.length === 0 && <p class="muted">{t("stats-games-none-yet")}</p>}
        <Button onClick={open}>{t("stats-games-more")}</Button>
      </div>
    );
  }

  return (
    <Loaded load={stretch}>
      {(page) => (
        <>
          {page.items.length > 0 && (
            <ul class="link-list plain">
              {page.items.map((game) => (
                <GameRow key={game.id} game={game} />
              ))}
            </ul>
          )}
          {restAfter(page)}
        </>
      )}
    </Loaded>
  );
}

function GameRow({ game }: { game: MyGame }) {
  const { id, title, seats, scores, endedAt = game.createdAt } = game;
  const taken = seats.filter(({ playerId }) => playerId !== null);
  return (
    <li>
      <a class="link-row" href={href(`games/${id}`)}>
        <b>
          <GameTitle title={title} />
          {[dateOf(endedAt), ...marksOf(game)].join(" · ")}
        </b>
        <span class="link-state">{outcomeOf(game)}</span>
      </a>
      <p>
        {taken.map(({ seat, playerId }, index) => (
          <Fragment key={seat}>
            {index > 0 && " · "}
            <RecordLink playerId={playerId}>
              <Name>{nameAt(seats, seat)}</Name>
            </RecordLink>
            {game.status === "finished" && `${t("ui-colon")}\u00a0${scores?.[seat]}`}
          </Fragment>
        ))}
      </p>
    </li>
  );
}
