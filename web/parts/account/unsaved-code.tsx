import type { Client } from "../../../client/index.ts";
import { api } from "../../base/api.ts";
import { t } from "../../base/language.ts";
import { absolute, href } from "../../base/router.ts";
import { useLoad } from "../../state/load.ts";
import { changeSession, session } from "../../state/session.ts";
import { Button } from "../../ui/button.tsx";
import { CopyField } from "../../ui/copy-field.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { saveFile } from "../../ui/save-file.ts";
import { CodeInDoubt } from "./replace-code.tsx";
import "./unsaved-code.css";

export const hasUnsavedCode = (): boolean => Boolean(session.value?.recoveryCode || session.value?.isCodeInDoubt);

/** The recovery code, for as long as this browser still holds it. */
export function UnsavedCode() {
  if (!session.value) return null;
  const { name, recoveryCode, isCodeInDoubt } = session.value;
  if (isCodeInDoubt) return <CodeInDoubt />;
  return recoveryCode ? <CheckedCode name={name} code={recoveryCode} /> : null;
}

async function stillWorks(client: Client, code: string, signal?: AbortSignal): Promise<boolean> {
  const [{ sha256Hex }, { recoveryCheck }] = await Promise.all([
    import("../../../domain/hashes.ts"),
    client.getMe({ signal }),
  ]);
  return recoveryCheck !== undefined && sha256Hex(code.replaceAll("-", "")).startsWith(recoveryCheck);
}

/** Another device may have replaced the code, so it is shown only once the server has vouched for it. */
function CheckedCode({ name, code }: { name: string; code: string }) {
  const check = useLoad((client, signal) => stillWorks(client, code, signal), [code]);
  return (
    <Loaded load={check} isQuiet>
      {(works) => (works ? <WorkingCode name={name} code={code} /> : <ReplacedCode />)}
    </Loaded>
  );
}

const forget = () => changeSession({ recoveryCode: undefined });

const ReplacedCode = () => (
  <>
    <p role="status">{t("recovery-unsaved-replaced")}</p>
    <div class="cluster">
      <Button onClick={forget}>{t("app-notice-dismiss")}</Button>
    </div>
  </>
);

function WorkingCode({ name, code }: { name: string; code: string }) {
  async function confirmSaved() {
    forget();
    // It may have been replaced while it stood on the screen. It then comes back, as the notice that says so.
    if (!(await stillWorks(api.value, code).catch(() => true)) && !hasUnsavedCode())
      changeSession({ recoveryCode: code });
  }

  const file = `HELP! ${name}\n${t("recovery-unsaved-code")}${t("ui-colon")} ${code}\n${absolute(href("sign-in"))}\n`;
  return (
    <>
      <p class="muted">{t("recovery-unsaved-why")}</p>
      <div class="recovery-code">
        <CopyField label={t("recovery-unsaved-code")} value={code} />
      </div>
      <div class="cluster">
        <Button onClick={() => saveFile("help-recovery-code.txt", file, "text/plain")}>
          {t("recovery-unsaved-download")}
        </Button>
        <Button onClick={confirmSaved}>{t("recovery-unsaved-saved")}</Button>
      </div>
    </>
  );
}
