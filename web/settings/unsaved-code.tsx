import { words } from "../shell/language.ts";
import { absolute, href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { saveFile } from "../ui/save-file.ts";

const text = words(
  {
    why: "There is no password. If this browser forgets you, this code brings your games back. Keep it secret.",
    code: "Recovery code",
    download: "Download",
    saved: "I have saved it",
  },
  {
    why: "Es gibt kein Passwort. Vergisst dich dieser Browser, holt dieser Code deine Partien zurück. Halte ihn geheim.",
    code: "Wiederherstellungscode",
    download: "Herunterladen",
    saved: "Ist gesichert",
  },
);

/** The recovery code, for as long as this browser still holds it. */
export function UnsavedCode() {
  const t = text();
  if (!session.value) return null;
  const { recoveryCode, ...player } = session.value;
  if (!recoveryCode) return null;
  const file = `HELP! ${player.name}\n${t.code}: ${recoveryCode}\n${absolute(href("sign-in"))}\n`;
  return (
    <>
      <p class="muted">{t.why}</p>
      <div class="home-recovery">
        <CopyField label={t.code} value={recoveryCode} />
      </div>
      <div class="cluster">
        <Button onClick={() => saveFile("help-recovery-code.txt", file, "text/plain")}>{t.download}</Button>
        <Button
          onClick={() => {
            session.value = player;
          }}
        >
          {t.saved}
        </Button>
      </div>
    </>
  );
}
