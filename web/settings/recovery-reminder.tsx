import { words } from "../shell/language.ts";
import { Panel } from "../ui/panel.tsx";
import { hasUnsavedCode, UnsavedCode } from "./unsaved-code.tsx";

const title = words("Keep your account safe", "Sichere dein Konto");

export function RecoveryReminder() {
  if (!hasUnsavedCode()) return null;
  return (
    <Panel title={title()}>
      <UnsavedCode />
    </Panel>
  );
}
