import { useState } from "preact/hooks";
import type { Client } from "../../client/index.ts";
import { language, words } from "../shell/language.ts";
import { addressOf, findSubscription, stopPush } from "../shell/push-subscription.ts";
import { useAction, useLoad } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Panel } from "../ui/panel.tsx";

const text = words(
  {
    title: "Notifications",
    on: "✓ This device is notified of your turns, chat and results.",
    off: "Let this device tell you when it is your turn, even with the page closed.",
    insecure:
      "Browsers allow notifications only over HTTPS, and this page came over plain HTTP. A webhook works anyway.",
    unsupported:
      "This browser offers no push notifications here. On an iPhone or iPad, add this page to the home screen first.",
    denied: "Notifications are blocked for this site. Allow them in the browser’s site settings, or use a webhook.",
    refused: "The browser could not subscribe to its push service. Private windows usually cannot.",
    enable: "Turn on notifications",
    disable: "Turn off notifications",
  },
  {
    title: "Benachrichtigungen",
    on: "✓ Dieses Gerät meldet dir deine Züge, Chat und Ergebnisse.",
    off: "Lass dir von diesem Gerät sagen, wann du dran bist, auch bei geschlossener Seite.",
    insecure:
      "Browser erlauben Benachrichtigungen nur über HTTPS, und diese Seite kam über HTTP. Ein Webhook geht trotzdem.",
    unsupported:
      "Dieser Browser bietet hier keine Push-Nachrichten. Lege die Seite auf iPhone oder iPad zuerst auf den Home-Bildschirm.",
    denied:
      "Benachrichtigungen sind für diese Seite gesperrt. Erlaube sie in den Website-Einstellungen des Browsers, oder nimm einen Webhook.",
    refused:
      "Der Browser konnte sich nicht bei seinem Push-Dienst anmelden. In privaten Fenstern geht das meist nicht.",
    enable: "Benachrichtigungen einschalten",
    disable: "Benachrichtigungen ausschalten",
  },
);

async function stateOf(client: Client) {
  if (!isSecureContext) return "insecure";
  const registration = await navigator.serviceWorker?.getRegistration();
  if (!registration?.pushManager || !("Notification" in window)) return "unsupported";
  if (Notification.permission === "denied") return "denied";
  return (await findSubscription(client)) ? "on" : "off";
}

async function enable(client: Client): Promise<void> {
  // Safari asks only as the direct result of a click, so this comes before any request.
  if ((await Notification.requestPermission()) !== "granted") return;
  const { publicKey } = await client.getPushKey();
  const { pushManager } = await navigator.serviceWorker.ready;
  // A leftover subscription may be bound to another key.
  await stopPush();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: publicKey });
  await client.createPushSubscription({ ...addressOf(subscription), language: language.value });
}

async function disable(client: Client): Promise<void> {
  const found = await findSubscription(client);
  if (found) await client.deletePushSubscription(found.record.id);
  await stopPush();
}

export function Push() {
  const t = text();
  const [changes, setChanges] = useState(0);
  const { value: state, error: loadError } = useLoad(stateOf, [changes]);
  const { busy, error, run } = useAction();
  const toggle = () => run(state === "on" ? disable : enable).then(() => setChanges(changes + 1));
  return (
    <Panel title={t.title}>
      <p class="muted" role="status">
        {state && t[state]}
      </p>
      {(state === "on" || state === "off") && (
        <div class="cluster">
          <Button busy={busy} onClick={toggle}>
            {state === "on" ? t.disable : t.enable}
          </Button>
        </div>
      )}
      {error instanceof DOMException ? (
        <p class="failure" role="alert">
          {t.refused}
        </p>
      ) : (
        <Failure error={error ?? loadError} />
      )}
    </Panel>
  );
}
