import { ApiError } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { Failure } from "../ui/failure.tsx";

const sentences = words<Record<string, string>>(
  {
    "not-found": "There is no such club, or you need its current invite link. Ask an organiser for it.",
    removed: "An organiser has removed you from this club.",
    "last-organiser": "A club keeps one organiser. Make another member one first.",
    "too-few-players": "A season needs three players.",
  },
  {
    "not-found": "Diesen Club gibt es nicht, oder du brauchst seinen aktuellen Einladungslink. Frag die Clubleitung.",
    removed: "Die Clubleitung hat dich aus diesem Club entfernt.",
    "last-organiser": "Ein Club braucht eine Leitung. Hol zuerst ein anderes Mitglied hinein.",
    "too-few-players": "Eine Saison braucht drei Mitspielende.",
  },
);

/** Like `Failure`, whose sentences speak of games. `atLimit` says which limit the request can have met. */
export function ClubFailure({ error, atLimit }: { error: unknown; atLimit?: string }) {
  const code = error instanceof ApiError ? error.code : "";
  const sentence = code === "limit-reached" ? atLimit : sentences()[code];
  if (!sentence) return <Failure error={error} />;
  return (
    <p class="failure" role="alert">
      {sentence}
    </p>
  );
}
