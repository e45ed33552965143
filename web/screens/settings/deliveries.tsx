import { useEffect } from "preact/hooks";
import type { Delivery } from "../../../client/index.ts";
import { useAction } from "../../base/action.ts";
import { isLooking } from "../../base/attention.ts";
import { t } from "../../base/language.ts";
import { useLoad } from "../../state/load.ts";
import { ActionButton, ActionStatus } from "../../ui/action-button.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Explained } from "../../ui/failure.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { dateAndTimeOf } from "../../ui/time.tsx";

const SHOWN = 20;

function detailsOf({ createdAt, attempts }: Delivery): string {
  const time = dateAndTimeOf(createdAt);
  const last = attempts.at(-1);
  const outcome = last?.error ? t(`notify-deliveries-${last.error}`) : last?.status && `HTTP ${last.status}`;
  return [time, outcome, attempts.length > 1 && `${attempts.length}×`].filter(Boolean).join(" · ");
}

const isUnderWay = ({ status, attempts }: Delivery) =>
  status === "pending" && !attempts.some((attempt) => attempt.status ?? attempt.error);

export function Deliveries({ id, onClose }: { id: string; onClose(): void }) {
  const log = useLoad((client, signal) => client.listDeliveries(id, { limit: SHOWN, signal }), [id]);
  const action = useAction();

  // The log cannot be waited on, so it is read again until each delivery's first attempt has an outcome.
  const latest = log.state === "ready" ? log.value : undefined;
  useEffect(() => {
    const timer = latest?.items.some(isUnderWay) && isLooking.value ? setTimeout(log.reload, 1000) : undefined;
    return () => clearTimeout(timer);
  }, [latest, isLooking.value]);

  return (
    <Dialog title={t("notify-deliveries-title")} onClose={onClose}>
      <div class="cluster">
        <ActionButton action={action} deed={(client) => client.testWebhook(id).then(log.reload)}>
          {t("notify-deliveries-test")}
        </ActionButton>
        <Button onClick={onClose}>{t("notify-deliveries-done")}</Button>
      </div>
      <Explained sentences={{ "not-found": t("notify-deliveries-gone") }}>
        <ActionStatus action={action} />
        <Loaded load={log}>{({ items }) => <Log deliveries={items} />}</Loaded>
      </Explained>
    </Dialog>
  );
}

const Log = ({ deliveries }: { deliveries: Delivery[] }) => (
  <>
    {deliveries.length === 0 && <p class="muted">{t("notify-deliveries-none")}</p>}
    <ul class="item-list plain" aria-live="polite">
      {deliveries.map((delivery) => (
        <li key={delivery.id}>
          <div class="item-text">
            <code>{delivery.type}</code> <b>{t(`notify-deliveries-${delivery.status}`)}</b>
            <p class="muted">{detailsOf(delivery)}</p>
          </div>
        </li>
      ))}
    </ul>
  </>
);
