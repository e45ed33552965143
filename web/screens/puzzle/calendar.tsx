// Which day a puzzle belongs to, the ways to the other days, and the streak.
import { t } from "../../base/language.ts";
import { go, href } from "../../base/router.ts";
import { dateOf } from "../../ui/time.tsx";
import { answers, areAnswersKept } from "./answers.ts";
import { daysAfter, streakOn } from "./days.ts";

interface Props {
  date: string;
  today: string;
}

const linkTo = (date: string, today: string) => href(date === today ? "puzzle" : `puzzle/${date}`);

export function Heading({ date, today }: Props) {
  const streak = streakOn(today, answers.value);
  // Without a zone, a time is read as the device's own.
  const inWords = dateOf(`${date}T12:00`);
  const step = (days: number, label: string, arrow: string) => (
    <a class="button" href={linkTo(daysAfter(date, days), today)} aria-label={label}>
      {arrow}
    </a>
  );
  return (
    <>
      <header>
        <div>
          <h2>{date === today ? t("puzzle-title") : t("puzzle-of", { date: inWords })}</h2>
          <p class="muted">{date === today ? t("puzzle-streak", { days: streak }) : t("puzzle-practice")}</p>
        </div>
        {step(-1, t("puzzle-day-before"), "‹")}
        {date < today && step(1, t("puzzle-day-after"), "›")}
      </header>
      {!areAnswersKept() && <p class="failure">{t("puzzle-not-kept")}</p>}
    </>
  );
}

/** A date is opened only by the button, since a field holds many dates while one is typed. */
export function OtherDays({ date, today }: Props) {
  function open(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    go(linkTo(String(new FormData(event.currentTarget).get("day")), today));
  }
  return (
    <form class="puzzle-days" onSubmit={open}>
      <label class="field">
        {t("puzzle-other-day")}
        <input type="date" name="day" required max={today} defaultValue={date} />
      </label>
      <button type="submit">{t("puzzle-open")}</button>
      {date < today && <a href={href("puzzle")}>{t("puzzle-today")}</a>}
    </form>
  );
}
