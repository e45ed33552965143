import { Panel } from "../home/panel.tsx";
import { words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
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
