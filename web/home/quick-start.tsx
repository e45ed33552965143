import { isLessonBehind } from "../lesson/seen.ts";
import { words } from "../shell/language.ts";
import { go, href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { wantsHints } from "../table/hints.tsx";
import { Form } from "../ui/form.tsx";
import { NameField } from "./name-field.tsx";
import { PlayedBefore } from "./played-before.tsx";

const text = words(
  { bots: "Play against bots", friends: "Play with friends" },
  { bots: "Gegen Bots spielen", friends: "Mit Freunden spielen" },
);

export function QuickStart() {
  const t = text();
  // Hints go off after a first finished game, so whoever has them off is no newcomer.
  const isNewcomer = !isLessonBehind.value && wantsHints.value;
  return (
    <Form onSubmit={() => go(href(isNewcomer ? "lesson" : "bots"))}>
      <NameField />
      <div class="home-play">
        {/* The lesson needs no name. It is asked for again before the first real game. */}
        <button type="submit" class="primary" formNoValidate>
          {t.bots}
        </button>
        <a class="button" href={href("new")}>
          {t.friends}
        </a>
      </div>
      {!session.value && (
        <p class="home-known muted">
          <PlayedBefore />
        </p>
      )}
    </Form>
  );
}
