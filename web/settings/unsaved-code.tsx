import type { Client } from "../../client/index.ts";
import { isLooking } from "../shell/attention.ts";
import { words } from "../shell/language.ts";
import { absolute, href } from "../shell/router.ts";
import { api, changeSession, session } from "../shell/session.ts";
import { useLoad } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Failure } from "../ui/failure.tsx";
import { saveFile } from "../ui/save-file.ts";
import { CodeInDoubt } from "./replace-code.tsx";
import "./unsaved-code.css";

const text = words(
  {
    why: "There is no password. If this browser forgets you, this code brings your games back. Save it, and keep it secret.",
    code: "Recovery code",
    download: "Download",
    saved: "I have saved it",
    replaced:
      "The code that was shown here has been replaced on another device, and no longer works. Save the new one there.",
  },
  {
    why: "Es gibt kein Passwort. Vergisst dich dieser Browser, holt dieser Code deine Partien zurück. Sichere ihn, und halte ihn geheim.",
    code: "Wiederherstellungscode",
    download: "Herunterladen",
    saved: "Ist gesichert",
    replaced:
      "Der Code, der hier stand, wurde auf einem anderen Gerät ersetzt und gilt nicht mehr. Sichere dort den neuen.",
  },
);

export const hasUnsavedCode = (): boolean => Boolean(session.value?.recoveryCode || session.value?.isCodeInDoubt);

/** The recovery code, for as long as this browser still holds it. */
export function UnsavedCode() {
  if (!session.value) return null;
  const { name, recoveryCode, isCodeInDoubt } = session.value;
  if (isCodeInDoubt) return <CodeInDoubt />;
  return recoveryCode ? <CheckedCode key={recoveryCode} name={name} code={recoveryCode} /> : null;
}

async function stillWorks(client: Client, code: string, signal?: AbortSignal): Promise<boolean> {
  const [{ sha256Hex }, { recoveryCheck }] = await Promise.all([
    import("../../domain/hashes.ts"),
    client.getMe({ signal }),
  ]);
  return recoveryCheck !== undefined && sha256Hex(code.replaceAll("-", "")).startsWith(recoveryCheck);
}

/** Another device may have replaced the code, so it is shown only once the server has vouched for it. */
function CheckedCode({ name, code }: { name: string; code: string }) {
  const t = text();
  const { value: works, error } = useLoad((client, signal) => stillWorks(client, code, signal), [isLooking.value]);
  const forget = () => changeSession({ recoveryCode: undefined });
  async function confirmSaved() {
    forget();
    // It may have been replaced while it stood on the screen. It then comes back, as the notice that says so.
    if (!(await stillWorks(api.value, code).catch(() => true)) && !hasUnsavedCode())
      changeSession({ recoveryCode: code });
  }

  if (works === undefined) return <Failure error={error} />;
  if (!works) {
    return (
      <>
        <p role="status">{t.replaced}</p>
        <div class="cluster">
          <Button onClick={forget}>OK</Button>
        </div>
      </>
    );
  }
  const file = `HELP! ${name}\n${t.code}: ${code}\n${absolute(href("sign-in"))}\n`;
  return (
    <>
      <p class="muted">{t.why}</p>
      <div class="recovery-code">
        <CopyField label={t.code} value={code} />
      </div>
      <div class="cluster">
        <Button onClick={() => saveFile("help-recovery-code.txt", file, "text/plain")}>{t.download}</Button>
        <Button onClick={confirmSaved}>{t.saved}</Button>
      </div>
    </>
  );
}
