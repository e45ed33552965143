// A full game against bots. The lesson ends here, and whoever has it behind them begins here.

import { useLayoutEffect } from "preact/hooks";
import { object, picklist } from "valibot";
import type { BotLevel } from "../../../client/index.ts";
import { LONGEST_TURN_SECONDS } from "../../../domain/time.ts";
import { t } from "../../base/language.ts";
import { go, href } from "../../base/router.ts";
import { stored } from "../../base/stored.ts";
import { asPlayer } from "../../parts/account/account.ts";
import { NameField } from "../../parts/account/name-field.tsx";
import { SignInOffer } from "../../parts/account/played-before.tsx";
import { wantsHints } from "../../parts/table/hints.tsx";
import { isLessonBehind } from "../../parts/table/lesson-seen.ts";
import { LEVELS } from "../../parts/terms/terms.ts";
import { Choice } from "../../ui/choice.tsx";
import { Form } from "../../ui/form.tsx";
import { Page } from "../../ui/page.tsx";

const COUNTS = [2, 3, 4] as const;

const opponents = stored("bots", object({ level: picklist(LEVELS), count: picklist(COUNTS) }), {
  level: "easy",
  count: 2,
});

export function BotsPage() {
  const { level, count } = opponents.value;
  useLayoutEffect(() => {
    isLessonBehind.value = true;
  }, []);

  const start = asPlayer(async (client) => {
    const bots = Array<BotLevel>(count).fill(level);
    // Every game has a clock. The table does not show the longest when only bots are waiting.
    const { id } = await client.createGame({ seats: count + 1, bots, turnSeconds: LONGEST_TURN_SECONDS });
    go(href(`games/${id}`));
  });

  return (
    <Page title={t("lesson-bots-title")}>
      <p>{t("lesson-bots-about")}</p>
      <div class="panel">
        <Form submit={t("lesson-bots-start")} deed={start}>
          <NameField />
          <SignInOffer />
          <Choice
            legend={t("lesson-bots-strength")}
            options={LEVELS}
            value={level}
            label={(option) => t(`lesson-bots-${option}-name`)}
            hint={(option) => t(`lesson-bots-${option}-hint`)}
            onChange={(option) => {
              opponents.value = { level: option, count };
            }}
          />
          <Choice
            legend={t("lesson-bots-count")}
            options={COUNTS}
            value={count}
            label={String}
            onChange={(option) => {
              opponents.value = { level, count: option };
            }}
          />
          <Choice
            legend={t("lesson-bots-hints")}
            options={["on", "off"] as const}
            value={wantsHints.value ? "on" : "off"}
            label={(option) => t(`lesson-bots-${option}`)}
            onChange={(option) => {
              wantsHints.value = option === "on";
            }}
          />
        </Form>
      </div>
      <p>
        <a href={href("lesson")}>{t("lesson-bots-lesson")}</a>
      </p>
    </Page>
  );
}
