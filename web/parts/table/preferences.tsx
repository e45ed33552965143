import type { Signal } from "@preact/signals";
import { t } from "../../base/language.ts";
import { wantsSound } from "../../base/sound.ts";
import { Switch } from "../../ui/switch.tsx";
import { ownSeat, type Table } from "../board/table.ts";
import { wantsHints } from "./hints.tsx";

export function Preferences({ game, withoutHints }: { game: Table; withoutHints?: boolean }) {
  const hasHints = !withoutHints && game.turn && ownSeat(game)?.resigned === false;
  return (
    <div class="cluster switches">
      <Preference label={t("table-actions-sound")} setting={wantsSound} />
      {hasHints && <Preference label={t("table-actions-hints")} setting={wantsHints} />}
    </div>
  );
}

function Preference({ label, setting }: { label: string; setting: Signal<boolean> }) {
  function toggle() {
    setting.value = !setting.value;
  }
  return (
    <Switch isOn={setting.value} onToggle={toggle}>
      {label}
    </Switch>
  );
}
