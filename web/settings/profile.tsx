import { useState } from "preact/hooks";
import type { Me, Schemas } from "../../client/index.ts";
import { NameInput } from "../home/name-field.tsx";
import { words } from "../shell/language.ts";
import { me } from "../shell/me.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { AwayUntil } from "./away-until.tsx";

const text = words(
  {
    title: "Playing",
    autoplay: "Autoplay",
    off: { name: "Off", hint: "You make every move yourself." },
    forced: {
      name: "Forced moves",
      hint: "Your only legal move is made for you. Its speed can tell the others that you had no choice.",
    },
    all: { name: "I am away", hint: "A bot plays for you in all your games." },
    save: "Save",
    saved: "✓ Saved",
    unsaved: "Not saved yet",
  },
  {
    title: "Spielen",
    autoplay: "Automatisch ziehen",
    off: { name: "Aus", hint: "Du machst jeden Zug selbst." },
    forced: {
      name: "Erzwungene Züge",
      hint: "Dein einziger erlaubter Zug wird für dich gemacht. Das Tempo kann verraten, dass du keine Wahl hattest.",
    },
    all: { name: "Ich bin weg", hint: "Ein Bot spielt in all deinen Partien für dich." },
    save: "Speichern",
    saved: "✓ Gespeichert",
    unsaved: "Noch nicht gespeichert",
  },
);

/** A field shows the account as it is now until it is edited here, and only edited fields are sent. */
export function Profile({ account }: { account: Me }) {
  const t = text();
  const [edits, setEdits] = useState<Schemas["MeRequest"]>({});
  const [hasSaved, setSaved] = useState(false);
  const { busy, error, run } = useAction();
  const { name, autoplay, awayUntil = null } = { ...account, ...edits };
  const changes = {
    ...(edits.name !== undefined && name.trim() !== account.name && { name: name.trim() }),
    ...(autoplay !== account.autoplay && { autoplay }),
    ...(autoplay === "all" && awayUntil !== (account.awayUntil ?? null) && { awayUntil }),
  };
  const isChanged = Object.keys(changes).length > 0;
  const save = () =>
    run(async (client) => {
      me.value = await client.updateMe(changes);
      setEdits((latest) => (latest === edits ? {} : latest));
      setSaved(true);
    });
  return (
    <Panel title={t.title}>
      <Form onSubmit={save}>
        <NameInput value={name} onInput={(typed) => setEdits({ ...edits, name: typed })} />
        <Choice
          legend={t.autoplay}
          options={["off", "forced", "all"] as const}
          value={autoplay}
          label={(mode) => t[mode].name}
          hint={(mode) => t[mode].hint}
          onChange={(mode) => setEdits({ ...edits, autoplay: mode })}
        />
        {autoplay === "all" && (
          <AwayUntil value={awayUntil} onChange={(time) => setEdits({ ...edits, awayUntil: time })} />
        )}
        <div class="cluster">
          <Button class={isChanged ? "primary" : undefined} busy={busy}>
            {t.save}
          </Button>
          <span role="status">{isChanged ? t.unsaved : hasSaved && t.saved}</span>
        </div>
        <Failure error={error} />
      </Form>
    </Panel>
  );
}
