import "../../base/jitless.ts";
import { useMemo } from "preact/hooks";
import { isDate } from "../../../domain/puzzle/puzzle.ts";
import { isLooking } from "../../base/attention.ts";
import { t } from "../../base/language.ts";
import { href, route } from "../../base/router.ts";
import { Page } from "../../ui/page.tsx";
import { today } from "./days.ts";
import { PuzzleTable } from "./puzzle-table.tsx";
import "./puzzle.css";

export function PuzzlePage() {
  // Midnight takes no puzzle from somebody who is thinking about it. The day turns once they look away.
  const day = useMemo(today, [isLooking.value]);
  const date = route.value.id ?? day;
  if (isDate(date) && date <= day) return <PuzzleTable key={date} date={date} today={day} />;
  return (
    <Page title={t("puzzle-title")}>
      <p>{t(isDate(date) ? "puzzle-not-yet" : "puzzle-no-date")}</p>
      <a href={href("puzzle")}>{t("puzzle-today")}</a>
    </Page>
  );
}
