import { object, string } from "valibot";
import type { Client, Me } from "../../../client/index.ts";
import { useAction } from "../../base/action.ts";
import { locale, t } from "../../base/language.ts";
import { useEdits } from "../../state/entered.ts";
import { me } from "../../state/me.ts";
import { ActionButton } from "../../ui/action-button.tsx";
import { Form } from "../../ui/form.tsx";
import { Panel } from "../../ui/panel.tsx";
import { ownTimeZone, withOwnTimeZone } from "./time-zone.ts";

const HOURS = object({ from: string(), to: string() });

/** "22:00" as the reader's region writes it. */
const timeOfDay = (time: string) =>
  new Date(`2000-01-01T${time}Z`).toLocaleTimeString(locale.value, { timeStyle: "short", timeZone: "UTC" });

export function QuietHours({ account: { quietHours } }: { account: Me }) {
  const saved = quietHours ?? { from: "22:00", to: "08:00" };
  const { values: hours, edits, edit, markSaved } = useEdits("quiet-hours", HOURS, saved);
  const action = useAction();
  const zone = ownTimeZone();
  async function save(client: Client, wanted: Me["quietHours"]) {
    me.value = await client.updateMe({ quietHours: wanted });
    markSaved();
  }
  async function set(client: Client) {
    // The API takes both ends at once, and another device may have moved the one that was not touched here.
    const latest = await client.getMe();
    const wanted = { ...hours, timeZone: "UTC", ...latest.quietHours, ...edits };
    await withOwnTimeZone((timeZone = wanted.timeZone) => save(client, { ...wanted, timeZone }));
  }
  const clear = quietHours ? (
    <ActionButton action={action} deed={(client) => save(client, null)}>
      {t("notify-quiet-hours-clear")}
    </ActionButton>
  ) : null;
  return (
    <Panel title={t("notify-quiet-hours-title")}>
      <p class="muted">{t("notify-quiet-hours-why")}</p>
      <Form submit={t("notify-quiet-hours-set")} deed={set} action={action} isPlain beside={clear}>
        <div class="cluster">
          {(["from", "to"] as const).map((end) => (
            <label key={end} class="field">
              {t(`notify-quiet-hours-${end}`)}
              <input
                type="time"
                required
                value={hours[end]}
                onInput={(event) => edit({ [end]: event.currentTarget.value })}
              />
            </label>
          ))}
        </div>
        <p role="status">
          {quietHours &&
            t("notify-quiet-hours-on", {
              from: timeOfDay(quietHours.from),
              to: timeOfDay(quietHours.to),
              zone: quietHours.timeZone,
            })}
        </p>
        {zone && zone !== quietHours?.timeZone && <p class="muted">{t("notify-quiet-hours-zone", { zone })}</p>}
        {!zone && <p class="muted">{t("notify-quiet-hours-no-zone", { zone: quietHours?.timeZone ?? "UTC" })}</p>}
      </Form>
    </Panel>
  );
}
