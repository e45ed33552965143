import { useEffect, useState } from "preact/hooks";
import type { Schemas } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { absolute, href } from "../shell/router.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Failure } from "../ui/failure.tsx";
import { Panel } from "../ui/panel.tsx";
import { TimeLeft } from "../ui/time.tsx";
import { QrCode } from "./qr-code.tsx";

const LIFETIME_MS = 10 * 60_000;

const text = words(
  {
    title: "Another device",
    why: "Play the same games on your phone and your computer.",
    add: "Add a device",
    how: "Scan this with the other device, or choose “Sign in” there and type the code.",
    qr: "QR code that signs you in",
    code: "Device code",
    once: "It works once:",
    local: "Only this computer can open this address. To scan the code, open this page by its network address.",
    done: "Done",
  },
  {
    title: "Weiteres Gerät",
    why: "Spiele dieselben Partien auf Handy und Computer.",
    add: "Gerät hinzufügen",
    how: "Scanne das mit dem anderen Gerät, oder wähle dort „Anmelden“ und tippe den Code ein.",
    qr: "QR-Code, der dich anmeldet",
    code: "Gerätecode",
    once: "Er gilt einmal:",
    local: "Nur dieser Computer erreicht diese Adresse. Öffne die Seite zum Scannen über ihre Netzwerkadresse.",
    done: "Fertig",
  },
);

export function AnotherDevice() {
  const t = text();
  const [offer, setOffer] = useState<Schemas["DeviceCode"]>();
  const { busy, error, run } = useAction();
  const close = () => setOffer(undefined);
  useEffect(() => {
    const timer = offer && setTimeout(close, LIFETIME_MS);
    return () => clearTimeout(timer);
  }, [offer]);
  return (
    <Panel title={t.title}>
      <p class="muted">{t.why}</p>
      <div class="cluster">
        <Button busy={busy} onClick={() => run(async (client) => setOffer(await client.createDeviceCode()))}>
          {t.add}
        </Button>
      </div>
      <Failure error={error} />
      {offer && (
        <Dialog title={t.add} onClose={close}>
          <p>{t.how}</p>
          <QrCode label={t.qr} value={absolute(href("sign-in", { code: offer.code }))} />
          {/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname) && <p class="muted">{t.local}</p>}
          <CopyField label={t.code} value={offer.code} />
          <p class="muted">
            {t.once} <TimeLeft deadline={offer.expiresAt} />
          </p>
          <Button onClick={close}>{t.done}</Button>
        </Dialog>
      )}
    </Panel>
  );
}
