import { useState } from "preact/hooks";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { useAction } from "../shell/tasks.ts";
import { Failure } from "../ui/failure.tsx";
import { saveFile } from "../ui/save-file.ts";

const text = words(
  {
    title: "Your games to keep",
    about: "One file with every game of yours that is over, a line of JSON each.",
    download: "Download all my games",
    open: "Replay a file",
    count: (games: number) => (games > 0 ? `Games fetched: ${games}` : "None of your games is over yet."),
  },
  {
    title: "Deine Partien zum Mitnehmen",
    about: "Eine Datei mit all deinen beendeten Partien, je eine Zeile JSON.",
    download: "Alle Partien speichern",
    open: "Partie aus einer Datei ansehen",
    count: (games) => (games > 0 ? `Geladene Partien: ${games}` : "Noch keine deiner Partien ist zu Ende."),
  },
);

export function Archive() {
  const t = text();
  const { busy, error, run } = useAction();
  const [count, setCount] = useState<number>();
  const download = () =>
    run(async (client) => {
      const lines: string[] = [];
      for await (const game of client.myExports()) setCount(lines.push(`${JSON.stringify(game)}\n`));
      setCount(lines.length);
      if (lines.length > 0) saveFile("help-games.jsonl", lines.join(""), "application/jsonl");
    });
  return (
    <section class="panel">
      <h2>{t.title}</h2>
      <p class="muted" role="status">
        {count === undefined ? t.about : t.count(count)}
      </p>
      <div class="cluster stats-actions">
        <button type="button" aria-disabled={busy} onClick={download}>
          {t.download}
        </button>
        <a class="button" href={href("replay")}>
          {t.open}
        </a>
      </div>
      <Failure error={error} />
    </section>
  );
}
