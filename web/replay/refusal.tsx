import { words } from "../shell/language.ts";
import { MAX_MEGABYTES, type Outcome } from "./opened-file.ts";

const text = words(
  {
    unsound: "This game fails the check: it was changed or damaged, so it is not shown.",
    unreadable: "This cannot be read as a game of HELP!",
    "too-large": `This file is too large for one game. The limit is ${MAX_MEGABYTES} MB.`,
  },
  {
    unsound: "Diese Partie besteht die Prüfung nicht: Sie wurde verändert oder beschädigt und wird nicht gezeigt.",
    unreadable: "Das lässt sich nicht als HELP!-Partie lesen.",
    "too-large": `Diese Datei ist zu groß für eine Partie. Die Grenze liegt bei ${MAX_MEGABYTES} MB.`,
  },
);

/** Why a history is not shown. The verifier gives its reason in English only. */
export function Refusal({ outcome }: { outcome: Exclude<Outcome, { verdict: "sound" }> }) {
  return (
    <div class="panel" role="alert">
      <p class="failure">{text()[outcome.verdict]}</p>
      {"reason" in outcome && (
        <p class="muted" lang="en">
          {outcome.reason}
        </p>
      )}
    </div>
  );
}
