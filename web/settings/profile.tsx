import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Me } from "../../client/index.ts";
import { NameField } from "../home/name-field.tsx";
import { words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";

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

export function Profile({ me }: { me: Me }) {
  const t = text();
  const name = useSignal(me.name);
  const [autoplay, setAutoplay] = useState(me.autoplay);
  const [saved, setSaved] = useState(me);
  const { busy, error, run } = useAction();

  // This also picks up a name that was changed on another device.
  useEffect(() => {
    if (session.value?.id === saved.id) session.value = { ...session.value, name: saved.name };
  }, [saved]);

  const save = () => run(async (client) => setSaved(await client.updateMe({ name: name.value.trim(), autoplay })));
  const isChanged = name.value.trim() !== saved.name || autoplay !== saved.autoplay;
  return (
    <Panel title={t.title}>
      <Form onSubmit={save}>
        <NameField name={name} />
        <Choice
          legend={t.autoplay}
          options={["off", "forced", "all"] as const}
          value={autoplay}
          label={(mode) => t[mode].name}
          hint={(mode) => t[mode].hint}
          onChange={(mode) => setAutoplay(mode)}
        />
        <div class="cluster">
          <Button class={isChanged ? "primary" : undefined} busy={busy}>
            {t.save}
          </Button>
          <span role="status">{isChanged ? t.unsaved : saved !== me && t.saved}</span>
        </div>
        <Failure error={error} />
      </Form>
    </Panel>
  );
}
