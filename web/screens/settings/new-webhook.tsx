import { useState } from "preact/hooks";
import type { Client, Webhook } from "../../../client/index.ts";
import { language, t } from "../../base/language.ts";
import { Choice } from "../../ui/choice.tsx";
import { FormDialog } from "../../ui/form.tsx";
import { LanguageChoice } from "./language-choice.tsx";
import { SecretDialog } from "./secret.tsx";

export const FORMATS = { discord: "Discord", slack: "Slack", standard: "JSON" };

const ALL_EVENTS: Webhook["events"] = [
  "game.started",
  "game.turn",
  "game.reminder",
  "game.chat",
  "game.invited",
  "game.rematch",
  "game.ended",
];

export function NewWebhook({ title, onClose }: { title: string; onClose(): void }) {
  const [format, setFormat] = useState<Webhook["format"]>("discord");
  const [chosen, setChosen] = useState(language.value);
  const [url, setUrl] = useState("");
  const [mention, setMention] = useState("");
  const [withChat, setWithChat] = useState(false);
  const [secret, setSecret] = useState<string>();
  const isRoom = format !== "standard";
  async function create(client: Client) {
    const webhook = await client.createWebhook({
      url,
      format,
      language: chosen,
      events: withChat ? ALL_EVENTS : undefined,
      mention: (isRoom && mention.trim()) || undefined,
    });
    // A chat service checks no signature.
    if (isRoom) onClose();
    else setSecret(webhook.secret);
  }
  if (secret)
    return <SecretDialog title={title} label={t("notify-new-webhook-secret")} value={secret} onClose={onClose} />;
  return (
    <FormDialog title={title} onClose={onClose} submit={t("notify-new-webhook-create")} deed={create}>
      <Choice
        legend={t("notify-new-webhook-format")}
        options={["discord", "slack", "standard"] as const}
        value={format}
        label={(option) => FORMATS[option]}
        onChange={(option) => setFormat(option)}
      />
      <LanguageChoice
        legend={t("notify-new-webhook-language")}
        value={chosen}
        onChange={(option) => setChosen(option)}
      />
      <label class="field">
        {t("notify-new-webhook-url")}
        <input
          type="url"
          required
          placeholder="https://"
          value={url}
          onInput={(event) => setUrl(event.currentTarget.value)}
        />
      </label>
      {isRoom && (
        <label class="field">
          {t("notify-new-webhook-mention")}
          <input value={mention} onInput={(event) => setMention(event.currentTarget.value)} />
          <span class="muted">{t(`notify-new-webhook-${format}`)}</span>
        </label>
      )}
      <label class="check">
        <input type="checkbox" checked={withChat} onChange={() => setWithChat(!withChat)} />
        {t("notify-new-webhook-chat")}
      </label>
      {withChat && <p class="muted">{t("notify-new-webhook-chat-hint")}</p>}
    </FormDialog>
  );
}
