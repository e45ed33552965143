import type { GameExport } from "../../domain/history/export.ts";
import { transcript } from "../../domain/history/transcript.ts";
import { words } from "../shell/language.ts";
import { saveFile } from "../ui/save-file.ts";

const text = words(
  { json: "Download JSON", text: "Download text" },
  { json: "JSON speichern", text: "Text speichern" },
);

export function Downloads({ document }: { document: GameExport }) {
  // A file's id may be any text.
  const name = `help-${document.id.replace(/[^\w-]/g, "").slice(0, 40)}`;
  return (
    <div class="replay-downloads">
      <button type="button" onClick={() => saveFile(`${name}.json`, JSON.stringify(document), "application/json")}>
        {text().json}
      </button>
      <button type="button" onClick={() => saveFile(`${name}.txt`, transcript(document), "text/plain;charset=utf-8")}>
        {text().text}
      </button>
    </div>
  );
}
