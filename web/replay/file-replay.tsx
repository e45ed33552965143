import { useEffect } from "preact/hooks";
import { Cards } from "../board/card.tsx";
import { words } from "../shell/language.ts";
import { Page } from "../ui/page.tsx";
import { FileButton } from "./file-button.tsx";
import { openedFile } from "./opened-file.ts";
import { Refusal } from "./refusal.tsx";
import { Viewer } from "./viewer.tsx";

const text = words(
  {
    title: "Replay a file",
    drop: "Drop a game's JSON file here",
    offline: "It is checked and shown in your browser. Nothing is uploaded.",
  },
  {
    title: "Partie aus einer Datei",
    drop: "Zieh die JSON-Datei einer Partie hierher",
    offline: "Sie wird in deinem Browser geprüft und gezeigt. Nichts wird hochgeladen.",
  },
);

function forgetFile() {
  openedFile.value = null;
}

export function FileReplay() {
  const t = text();
  useEffect(() => forgetFile, []);
  const { key, outcome } = openedFile.value ?? {};
  if (outcome?.verdict === "sound") return <Viewer key={key} history={outcome} isCopy />;
  return (
    <Page title={t.title}>
      {outcome && <Refusal key={key} outcome={outcome} />}
      <div class="replay-drop">
        <span aria-hidden="true">
          <Cards cards={["3", "x", "9"]} />
        </span>
        <h2>{t.drop}</h2>
        <FileButton isPrimary />
        <p class="muted">{t.offline}</p>
      </div>
    </Page>
  );
}
