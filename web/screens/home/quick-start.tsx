import { t } from "../../base/language.ts";
import { go, href } from "../../base/router.ts";
import { NameField } from "../../parts/account/name-field.tsx";
import { PlayedBefore } from "../../parts/account/played-before.tsx";
import { wantsHints } from "../../parts/table/hints.tsx";
import { isLessonBehind } from "../../parts/table/lesson-seen.ts";
import { session } from "../../state/session.ts";

export function QuickStart() {
  // Hints go off after a first finished game, so whoever has them off is no newcomer.
  const isNewcomer = !isLessonBehind.value && wantsHints.value;
  function play(event: SubmitEvent) {
    event.preventDefault();
    go(href(isNewcomer ? "lesson" : "bots"));
  }
  return (
    <form class="stack" onSubmit={play}>
      <NameField />
      <div class="home-play">
        {/* The lesson needs no name. It is asked for again before the first real game. */}
        <button type="submit" class="primary" formNoValidate>
          {t("home-quick-start-bots")}
        </button>
        <a class="button" href={href("new")}>
          {t("home-quick-start-friends")}
        </a>
        <a class="button" href={href("local")}>
          {t("local-title")}
        </a>
        <a class="button" href={href("puzzle")}>
          {t("puzzle-title")}
        </a>
      </div>
      {!session.value && (
        <p class="centred muted">
          <PlayedBefore />
        </p>
      )}
    </form>
  );
}
