import { useState } from "preact/hooks";
import type { Client, Schemas } from "../../../../client/index.ts";
import { t } from "../../../base/language.ts";
import { useLoad } from "../../../state/load.ts";
import { me } from "../../../state/me.ts";
import { ActionButton } from "../../../ui/action-button.tsx";
import { Button } from "../../../ui/button.tsx";
import { Confirm } from "../../../ui/confirm.tsx";
import { Explained } from "../../../ui/failure.tsx";
import { type Load, Loaded } from "../../../ui/loaded.tsx";
import { Panel } from "../../../ui/panel.tsx";
import { MailChoices } from "./mail-choices.tsx";
import { NewAddress } from "./new-address.tsx";

type Settings = Schemas["MailSettings"];

export function MailSettings() {
  // The account's language changes that of the mails.
  const load = useLoad((client, signal) => client.getEmail({ signal }), [me.value?.language]);
  return (
    <Panel title={t("mail-settings-title")}>
      <Explained sentences={{ "not-found": t("mail-settings-gone") }}>
        <Loaded load={load}>{(mail) => <Mailbox mail={mail} load={load} />}</Loaded>
      </Explained>
    </Panel>
  );
}

function Mailbox({ mail, load }: { mail: Settings; load: Load<Settings> }) {
  const [isChanging, setChanging] = useState(false);
  function reload() {
    setChanging(false);
    load.reload();
  }
  const isPending = isChanging || mail.unconfirmed !== null;
  const cancel = (client: Client) => client.cancelEmailConfirmation().then(reload);
  const remove = (client: Client) => client.deleteEmail().then(reload);
  return (
    <>
      <p role="status" class={mail.address ? undefined : "muted"}>
        {mail.address ? <b translate={false}>✓ {mail.address}</b> : t("mail-settings-why")}
      </p>
      {mail.stopped && <p class="failure">{t(`mail-settings-${mail.stopped}`)}</p>}
      {mail.address && !mail.stopped && <MailChoices saved={mail} onChange={load.set} />}
      {(!mail.address || isPending) && <NewAddress key={mail.address} mail={mail} onChange={reload} />}
      {isPending && (
        <div class="cluster">
          <ActionButton deed={cancel}>{t("mail-settings-cancel")}</ActionButton>
        </div>
      )}
      {mail.address && !isPending && (
        <div class="cluster">
          <Button onClick={() => setChanging(true)}>{t("mail-settings-change")}</Button>
          <Confirm action={t("mail-settings-remove")} question={t("mail-settings-question")} deed={remove}>
            <p>{t("mail-settings-effect")}</p>
          </Confirm>
        </div>
      )}
    </>
  );
}
