import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../base/language.ts";
import type { Missed } from "./missed.ts";
import { Lines } from "./moves.tsx";
import type { TableState } from "./use-table.ts";

/** What happened while the player was away, from its beginning. It stays until they dismiss it, or move. */
export function News({ table, missed }: { table: TableState; missed: Missed }) {
  const news = table.lines.filter(({ event }) => event.version > missed.from && event.version <= missed.to);
  const box = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  useLayoutEffect(() => {
    if (box.current) setCut(box.current.scrollHeight > box.current.clientHeight + 1);
  }, [news.length, showsAll]);

  function showAll() {
    setShowsAll(true);
    box.current?.focus({ preventScroll: true });
  }

  function dismiss() {
    table.dismissMissed();
    // The button goes, and would take the focus with it.
    document.querySelector<HTMLElement>(".hand")?.focus({ preventScroll: true });
  }

  return (
    <section class={`panel news${showsAll ? "" : " short"}`}>
      <h2>{t("table-news-title")}</h2>
      <button type="button" onClick={dismiss}>
        {t("app-notice-dismiss")}
      </button>
      <div
        class="feed"
        ref={box}
        role="log"
        aria-label={t("table-news-title")}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
        tabIndex={0}
      >
        <Lines lines={news} seats={table.view.seats} />
      </div>
      {isCut && (
        <button type="button" class="link" onClick={showAll}>
          {t("table-news-all", { count: news.length })}
        </button>
      )}
    </section>
  );
}
