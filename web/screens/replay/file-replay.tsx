import { useLayoutEffect, useMemo } from "preact/hooks";
import { verifyFile } from "../../../domain/history/verify.ts";
import { t } from "../../base/language.ts";
import { route } from "../../base/router.ts";
import { Cards } from "../../parts/board/card.tsx";
import { Page } from "../../ui/page.tsx";
import { FileButton } from "./file-button.tsx";
import { GamePicker } from "./game-picker.tsx";
import { openedFile } from "./opened-file.ts";
import { Refusal } from "./refusal.tsx";
import { Viewer } from "./viewer.tsx";

/** The file waits for somebody who has left only to pick a name or to sign in. */
function forgetFile() {
  if (!route.peek().page.startsWith("sign-")) openedFile.value = null;
}

export function FileReplay() {
  useLayoutEffect(() => forgetFile, []);
  const { key, games = [] } = openedFile.value ?? {};
  const number = games.length === 1 ? 1 : Number(route.value.query.get("game"));
  const picked = games[number - 1];
  const outcome = useMemo(() => (picked?.verdict === "sound" ? verifyFile(picked.text) : picked), [picked]);
  if (outcome?.verdict === "sound") return <Viewer key={`${key} ${number}`} history={outcome} isCopy />;
  return (
    <Page title={t("replay-file-title")}>
      {outcome && <Refusal key={key} outcome={outcome} />}
      {games.length > 1 && <GamePicker games={games} />}
      <div class="replay-drop">
        <span aria-hidden="true">
          <Cards cards={["3", "x", "9"]} />
        </span>
        <h2>{t("replay-file-drop")}</h2>
        <FileButton isPrimary />
        <p class="muted">{t("replay-file-offline")}</p>
      </div>
    </Page>
  );
}
