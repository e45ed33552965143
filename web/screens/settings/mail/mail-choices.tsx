import { boolean, entriesFromList, object, picklist } from "valibot";
import type { Client, Schemas } from "../../../../client/index.ts";
import { LANGUAGES } from "../../../../locales/languages.ts";
import { t } from "../../../base/language.ts";
import { useEdits } from "../../../state/entered.ts";
import { Form } from "../../../ui/form.tsx";
import { LanguageChoice } from "../language-choice.tsx";
import { withOwnTimeZone } from "../time-zone.ts";

const TYPES = ["game.turn", "game.reminder", "game.invited", "game.rematch", "game.ended"] as const;

const LABELS = {
  "game.turn": "mail-choices-game-turn",
  "game.reminder": "mail-choices-game-reminder",
  "game.invited": "mail-choices-game-invited",
  "game.rematch": "mail-choices-game-rematch",
  "game.ended": "mail-choices-game-ended",
} as const;

const CHOICES = object({ ...entriesFromList(TYPES, boolean()), language: picklist(LANGUAGES) });

type Settings = Schemas["MailSettings"];

function choicesIn({ events, language }: Settings) {
  const ticks = Object.fromEntries(TYPES.map((type) => [type, events.includes(type)]));
  return { ...(ticks as Record<keyof typeof LABELS, boolean>), language };
}

export function MailChoices({ saved, onChange }: { saved: Settings; onChange(settings: Settings): void }) {
  const { values, edits, isChanged, isSaved, edit, markSaved } = useEdits("mail-choices", CHOICES, choicesIn(saved));
  async function wantedEvents(client: Client) {
    // The API takes the whole list, and an old page must not undo an unsubscription.
    const wanted = { ...choicesIn(await client.getEmail()), ...edits };
    return TYPES.filter((type) => wanted[type]);
  }
  async function save(client: Client) {
    const events = TYPES.some((type) => type in edits) ? await wantedEvents(client) : undefined;
    onChange(await withOwnTimeZone((timeZone) => client.updateEmail({ events, language: edits.language, timeZone })));
    markSaved();
  }
  const status = <span role="status">{isSaved && t("mail-choices-saved")}</span>;
  return (
    <Form submit={t("mail-choices-save")} deed={save} isPlain={!isChanged} beside={status}>
      <fieldset class="choice">
        <legend>{t("mail-choices-legend")}</legend>
        <div class="choice-list">
          {TYPES.map((type) => (
            <label key={type}>
              <input type="checkbox" checked={values[type]} onChange={() => edit({ [type]: !values[type] })} />
              {t(LABELS[type])}
            </label>
          ))}
        </div>
      </fieldset>
      <LanguageChoice
        legend={t("mail-choices-language")}
        value={values.language}
        onChange={(option) => edit({ language: option })}
      />
    </Form>
  );
}
