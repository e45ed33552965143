import type { Verification } from "../../domain/history/verify.ts";
import { words } from "../shell/language.ts";
import { MAX_MEGABYTES } from "./opened-file.ts";

const text = words(
  {
    unsound: "This game fails the check: it was changed or damaged, so it is not shown.",
    unreadable: "This cannot be read as a game of HELP!",
    event: (version: number) => `The first fault is in event ${version}.`,
    details: "Technical details",
    causes: {
      "is too large": `The file is too large: one game may have ${MAX_MEGABYTES} MB.`,
      "is empty": "The file is empty.",
      "is compressed": "The file is packed. Unpack it first.",
      truncated: "The file breaks off before its end. Download it again.",
      "the newer": "It comes from a newer release of the game than this one.",
    },
    otherCause: "Choose a file from “Download JSON” or “Download all my games”.",
  },
  {
    unsound: "Diese Partie besteht die Prüfung nicht: Sie wurde verändert oder beschädigt und wird nicht gezeigt.",
    unreadable: "Das lässt sich nicht als HELP!-Partie lesen.",
    event: (version) => `Der erste Fehler steckt in Ereignis ${version}.`,
    details: "Technische Einzelheiten (englisch)",
    causes: {
      "is too large": `Die Datei ist zu groß: Eine Partie darf ${MAX_MEGABYTES} MB haben.`,
      "is empty": "Die Datei ist leer.",
      "is compressed": "Die Datei ist gepackt. Entpacke sie zuerst.",
      truncated: "Die Datei bricht vor ihrem Ende ab. Lade sie noch einmal herunter.",
      "the newer": "Sie stammt aus einer neueren Version des Spiels.",
    },
    otherCause: "Wähle eine Datei aus „JSON speichern“ oder „Alle Partien speichern“.",
  },
);

type Refused = Exclude<Verification, { verdict: "sound" }>;

/** The verifier gives its reason in English. The usual ones are known by a phrase in it. */
function causeOf(outcome: Refused): string | undefined {
  const t = text();
  if (outcome.verdict === "unsound") return outcome.version === null ? undefined : t.event(outcome.version);
  return Object.entries(t.causes).find(([phrase]) => outcome.reason.includes(phrase))?.[1] ?? t.otherCause;
}

/** Why a history is not shown. */
export function Refusal({ outcome }: { outcome: Refused }) {
  return (
    <div class="panel">
      <p role="alert">
        <span class="failure">{text()[outcome.verdict]}</span> {causeOf(outcome)}
      </p>
      <details class="muted">
        <summary>{text().details}</summary>
        <p lang="en">{outcome.reason}</p>
      </details>
    </div>
  );
}
