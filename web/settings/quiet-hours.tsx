import { useState } from "preact/hooks";
import type { Me } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { me } from "../shell/me.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";

const text = words(
  {
    title: "Quiet hours",
    why: "Notifications and mail wait until the end, unless your time would run out first.",
    from: "From",
    to: "Until",
    on: (from: string, to: string, zone: string) => `✓ Quiet from ${from} to ${to} (${zone}).`,
    zone: (zone: string) => `Times that you set here follow this device’s time zone, ${zone}.`,
    set: "Set quiet hours",
    clear: "No quiet hours",
  },
  {
    title: "Ruhezeit",
    why: "Benachrichtigungen und Mails warten bis zum Ende, außer deine Zeit liefe vorher ab.",
    from: "Von",
    to: "Bis",
    on: (from, to, zone) => `✓ Ruhe von ${from} bis ${to} (${zone}).`,
    zone: (zone) => `Zeiten, die du hier festlegst, gelten in der Zeitzone dieses Geräts, ${zone}.`,
    set: "Ruhezeit festlegen",
    clear: "Keine Ruhezeit",
  },
);

export function QuietHours({ account: { quietHours } }: { account: Me }) {
  const t = text();
  const [edits, setEdits] = useState<{ from?: string; to?: string }>({});
  const { busy, error, run } = useAction();
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const hours = { from: "22:00", to: "08:00", ...quietHours, ...edits, timeZone };
  const save = (wanted: typeof hours | null) =>
    run(async (client) => {
      me.value = await client.updateMe({ quietHours: wanted });
      setEdits({});
    });
  return (
    <Panel title={t.title}>
      <p class="muted">{t.why}</p>
      <Form onSubmit={() => save(hours)}>
        <div class="cluster">
          {(["from", "to"] as const).map((end) => (
            <label key={end} class="field">
              {t[end]}
              <input
                type="time"
                required
                value={hours[end]}
                onInput={(event) => setEdits({ ...edits, [end]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <p role="status">{quietHours && t.on(quietHours.from, quietHours.to, quietHours.timeZone)}</p>
        {quietHours?.timeZone !== timeZone && <p class="muted">{t.zone(timeZone)}</p>}
        <div class="cluster">
          <Button busy={busy}>{t.set}</Button>
          {quietHours && <Button onClick={() => save(null)}>{t.clear}</Button>}
        </div>
        <Failure error={error} />
      </Form>
    </Panel>
  );
}
