import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Client, MyGame, Page } from "../../../client/index.ts";
import { isLooking } from "../../base/attention.ts";
import { t } from "../../base/language.ts";
import { href } from "../../base/router.ts";
import { isOver } from "../../parts/board/table.ts";
import { useWatch } from "../../state/load.ts";
import { Button } from "../../ui/button.tsx";
import { Explained } from "../../ui/failure.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { MyGameRow } from "./my-game-row.tsx";

const FINISHED_AT_FIRST = 5;
const MORE = 20;

/** It outlives the screen, so that going back from a game finds the list as long as it was. */
const finishedWanted = signal(FINISHED_AT_FIRST);

async function withLaterPages(client: Client, first: Page<MyGame>, signal: AbortSignal): Promise<Page<MyGame>> {
  const wanted = finishedWanted.peek();
  const items = [...first.items];
  let { next } = first;
  while (next !== null && wanted > FINISHED_AT_FIRST && items.filter(isOver).length < wanted) {
    const page = await client.listMyGames({ cursor: next, signal });
    items.push(...page.items.filter(({ id }) => !items.some((game) => game.id === id)));
    next = page.next;
  }
  return { items, next };
}

/** `onArrival` gets the games that the player finds when they open the page, or come back to it. */
export function MyGames({ onArrival }: { onArrival(games: MyGame[]): void }) {
  const visit = useMemo(() => ({ hasArrived: false }), [isLooking.value]);
  // Only the first page is watched. The later ones are read again when it changes, since games move between pages.
  const games = useWatch(async function* (client, signal) {
    for await (const first of client.watchMyGames({ signal })) {
      if (!visit.hasArrived) onArrival(first.items);
      visit.hasArrived = true;
      yield await withLaterPages(client, first, signal);
    }
  }, []);
  function showMore() {
    finishedWanted.value += MORE;
    games.reload();
  }
  return (
    <Panel title={t("home-my-games-title")}>
      <Explained sentences={{ "not-found": t("problem-no-game") }}>
        <Loaded load={games}>{(list) => <GameLists list={list} onMore={showMore} />}</Loaded>
      </Explained>
    </Panel>
  );
}

function GameLists({ list, onMore }: { list: Page<MyGame>; onMore(): void }) {
  const wanted = finishedWanted.value;
  const finished = list.items.filter(isOver);
  const rows = (games: MyGame[]) =>
    games.length > 0 && (
      <ul class="link-list plain">
        {games.map((game) => (
          <MyGameRow key={game.id} game={game} />
        ))}
      </ul>
    );
  return (
    <>
      {rows(list.items.filter((game) => !isOver(game))) || <p class="muted">{t("home-my-games-none")}</p>}
      {finished.length > 0 && <h3>{t("home-my-games-finished")}</h3>}
      {rows(finished.slice(0, wanted))}
      {(finished.length > wanted || list.next) && <Button onClick={onMore}>{t("home-my-games-more")}</Button>}
      {finished.length > FINISHED_AT_FIRST && <a href={href("stats")}>{t("home-my-games-find")}</a>}
    </>
  );
}
