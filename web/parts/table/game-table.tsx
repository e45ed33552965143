// A whole game from its first deal to its result: the news, the board with the hand, and what stands beside them.
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../base/language.ts";
import { rich } from "../../base/rich.tsx";
import { href } from "../../base/router.ts";
import { useTurnInTab } from "../../state/tab.ts";
import { isOver } from "../board/table.ts";
import { optionNames } from "../terms/terms.ts";
import { outgrowHints } from "./hints.tsx";
import { MovesPanel } from "./moves.tsx";
import { News } from "./news.tsx";
import { Play } from "./play.tsx";
import { Preferences } from "./preferences.tsx";
import { Result } from "./result.tsx";
import "./game-table.css";

interface Props extends ComponentProps<typeof Play> {
  /** What the result offers to do next. */
  afterwards?: ComponentChildren;
  /** Stands above the table while there is no news. */
  offer?: ComponentChildren;
  /** Takes the place of the panel with the moves. */
  panel?: ComponentChildren;
  /** Stands between that panel and the preferences. */
  children?: ComponentChildren;
  footer?: ComponentChildren;
}

export function GameTable({ afterwards, offer, panel, children, footer, ...play }: Props) {
  const { table } = play;
  const { view, events, endings = events, missed, playback } = table;
  const hasEnded = isOver(playback.table);
  const options = optionNames(view.rules);
  useTurnInTab(Boolean(view.you?.legalMoves.length));
  useEffect(() => {
    if (view.status === "finished" && view.you) outgrowHints();
  }, [view.status]);

  return (
    <div class="game-page">
      <h1 class="unseen">{t("table-title")}</h1>
      <div class="headline" aria-live="polite">
        {hasEnded && (
          <Result game={view} events={endings} earlier={table.earlier}>
            {afterwards}
          </Result>
        )}
        {missed && <News table={table} missed={missed} />}
        {!missed && offer}
      </div>
      <Play {...play} />
      <div class="beside">
        {options.length > 0 && (
          <p class="muted">
            {rich("table-options", {
              options: options.join(" · "),
              link: (words) => <a href={href("rules")}>{words}</a>,
            })}
          </p>
        )}
        {panel ?? <MovesPanel table={table} />}
        {children}
        <Preferences game={view} withoutHints={play.withoutHints} />
        {footer}
      </div>
    </div>
  );
}
