import { words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { Panel } from "../ui/panel.tsx";
import { UnsavedCode } from "./unsaved-code.tsx";

const title = words("Save your recovery code", "Sichere deinen Wiederherstellungscode");

export function RecoveryReminder() {
  if (!session.value?.recoveryCode) return null;
  return (
    <Panel title={title()}>
      <UnsavedCode />
    </Panel>
  );
}
