import { words } from "../shell/language.ts";

const text = words(
  {
    mark: "Deals verified",
    proof:
      "Your browser repeated every shuffle from the secret that was committed to before the first deal, and checked every move: no card was swapped along the way.",
    copy: "This game comes from a file, so that shows it to be consistent, but not who played it.",
  },
  {
    mark: "Karten geprüft",
    proof:
      "Dein Browser hat jedes Mischen mit dem vor dem ersten Austeilen festgelegten Geheimnis wiederholt und jeden Zug geprüft: Keine Karte wurde unterwegs vertauscht.",
    copy: "Diese Partie stammt aus einer Datei. Sie ist also in sich stimmig; wer sie gespielt hat, ist damit nicht belegt.",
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
        {t.proof} {isCopy && t.copy}
      </p>
    </details>
  );
}
