import { words } from "../shell/language.ts";

const text = words(
  {
    mark: "Deals verified",
    names: "Names are not part of the proof.",
    fileNames: "Names are not part of the proof: anyone can change them in a file. Only cards and moves are checked.",
    proof:
      "Your browser repeated every shuffle from the secret that was committed to before the first deal, and checked every move: no card was swapped along the way.",
    copy: "This game comes from a file, so that shows it to be consistent, but not that it was really played.",
  },
  {
    mark: "Karten geprüft",
    names: "Namen gehören nicht zum Beweis.",
    fileNames:
      "Namen gehören nicht zum Beweis: In einer Datei kann jeder sie ändern. Geprüft sind nur Karten und Züge.",
    proof:
      "Dein Browser hat jedes Mischen mit dem vor dem ersten Austeilen festgelegten Geheimnis wiederholt und jeden Zug geprüft: Keine Karte wurde unterwegs vertauscht.",
    copy: "Diese Partie stammt aus einer Datei. Sie ist also in sich stimmig; dass sie wirklich gespielt wurde, ist damit nicht belegt.",
  },
);

export function Verified({ isCopy }: { isCopy: boolean }) {
  const t = text();
  return (
    <details class="replay-verified">
      <summary>
        <span aria-hidden="true">✓ </span>
        {t.mark}
      </summary>
      <p class="muted">
        {t.proof} {isCopy ? t.copy : t.names}
      </p>
    </details>
  );
}

/** It stands above a game from a file, since swapping two names there changes who seems to win. */
export const NamesUnproven = () => <p class="replay-unproven">{text().fileNames}</p>;
