import { useState } from "preact/hooks";
import type { Webhook } from "../../../client/index.ts";
import { unlessGone } from "../../base/action.ts";
import { t } from "../../base/language.ts";
import { useList } from "../../state/load.ts";
import { Button } from "../../ui/button.tsx";
import { Confirm } from "../../ui/confirm.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/panel.tsx";
import { Deliveries } from "./deliveries.tsx";
import { LanguageName } from "./language-choice.tsx";
import { FORMATS, NewWebhook } from "./new-webhook.tsx";

export function Webhooks() {
  const webhooks = useList((client, signal) => client.webhooks({ signal }), []);
  const [isAdding, setAdding] = useState(false);
  const [inspected, setInspected] = useState<string>();
  function close() {
    setAdding(false);
    setInspected(undefined);
    webhooks.reload();
  }
  const row = ({ id, url, format, language, events, mention, disabled }: Webhook) => (
    <li key={id}>
      <div class="item-text">
        {/* The path of a chat service's webhook is its password. */}
        <bdi translate={false}>{format === "standard" ? url : new URL(url).host}</bdi>
        <p class="muted">
          {FORMATS[format]} · <LanguageName language={language} /> {mention && `· @${mention} `}
          {events.includes("game.chat") && `· ${t("notify-webhooks-with-chat")}`}
        </p>
        {disabled && <p class="failure">{t("notify-webhooks-disabled")}</p>}
      </div>
      <div class="cluster">
        <Button onClick={() => setInspected(id)}>{t("notify-webhooks-log")}</Button>
        <Confirm
          action={t("notify-webhooks-remove")}
          question={t("notify-webhooks-question")}
          deed={(client) => client.deleteWebhook(id).catch(unlessGone).then(webhooks.reload)}
        >
          <p>{t("notify-webhooks-effect")}</p>
        </Confirm>
      </div>
    </li>
  );
  return (
    <Panel title={t("notify-webhooks-title")}>
      <p class="muted">{t("notify-webhooks-why")}</p>
      <Loaded load={webhooks}>{(items) => <ul class="item-list plain">{items.map(row)}</ul>}</Loaded>
      <div class="cluster">
        <Button onClick={() => setAdding(true)}>{t("notify-webhooks-add")}</Button>
      </div>
      {isAdding && <NewWebhook title={t("notify-webhooks-add")} onClose={close} />}
      {inspected && <Deliveries id={inspected} onClose={close} />}
    </Panel>
  );
}
