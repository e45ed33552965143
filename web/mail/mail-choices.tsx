import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../client/index.ts";
import { LANGUAGE_NAMES, words } from "../shell/language.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";

const TYPES = ["game.turn", "game.reminder", "game.rematch", "game.ended"] as const;

const text = words(
  {
    legend: "Mail me",
    "game.turn": "when a turn has waited for a while",
    "game.reminder": "reminders",
    "game.rematch": "invitations",
    "game.ended": "results",
    language: "Language of the mails",
    save: "Save choices",
    saved: "✓ Saved",
  },
  {
    legend: "Schick mir eine Mail",
    "game.turn": "wenn ein Zug schon eine Weile wartet",
    "game.reminder": "bei Erinnerungen",
    "game.rematch": "bei Einladungen",
    "game.ended": "bei Ergebnissen",
    language: "Sprache der Mails",
    save: "Auswahl speichern",
    saved: "✓ Gespeichert",
  },
);

/** Only what was edited here is sent, so an old page does not undo an unsubscription. */
export function MailChoices({ saved }: { saved: Schemas["MailSettings"] }) {
  const t = text();
  const [edits, setEdits] = useState<Schemas["MailSettingsRequest"]>({});
  const [answer, setAnswer] = useState<Schemas["MailSettings"]>();
  useEffect(() => setAnswer(undefined), [saved]);
  const { busy, error, run } = useAction();
  const { events, language } = { ...(answer ?? saved), ...edits };
  const isChanged = Object.keys(edits).length > 0;
  const toggle = (toggled: string) =>
    setEdits({ ...edits, events: TYPES.filter((type) => events.includes(type) !== (type === toggled)) });
  const save = () =>
    run(async (client) => {
      setAnswer(await client.updateEmail({ ...edits, timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone }));
      setEdits((latest) => (latest === edits ? {} : latest));
    });
  return (
    <Form onSubmit={save}>
      <fieldset class="choice">
        <legend>{t.legend}</legend>
        <div class="choice-list">
          {TYPES.map((type) => (
            <label key={type}>
              <input type="checkbox" checked={events.includes(type)} onChange={() => toggle(type)} />
              {t[type]}
            </label>
          ))}
        </div>
      </fieldset>
      <Choice
        legend={t.language}
        options={["en", "de"] as const}
        value={language}
        label={(option) => LANGUAGE_NAMES[option]}
        onChange={(option) => setEdits({ ...edits, language: option })}
      />
      <div class="cluster">
        <Button class={isChanged ? "primary" : undefined} busy={busy}>
          {t.save}
        </Button>
        <span role="status">{answer && !isChanged && t.saved}</span>
      </div>
      <Failure error={error} />
    </Form>
  );
}
