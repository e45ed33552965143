import { words } from "../shell/language.ts";
import { Failure } from "../ui/failure.tsx";

const sentences = words(
  {
    "not-found": "There is no such club, or you need its current invite link. Ask an organiser for it.",
    removed: "An organiser has removed you from this club.",
    "too-few-players": "A season needs three players.",
  },
  {
    "not-found": "Diesen Club gibt es nicht, oder du brauchst seinen aktuellen Einladungslink. Frag die Clubleitung.",
    removed: "Die Clubleitung hat dich aus diesem Club entfernt.",
    "too-few-players": "Eine Saison braucht drei Mitspielende.",
  },
);

/** Like `Failure`, whose sentences speak of games. `atLimit` says which limit the request can have met. */
export const ClubFailure = ({ error, atLimit }: { error: unknown; atLimit?: string }) => (
  <Failure error={error} sentences={{ ...sentences(), "limit-reached": atLimit }} />
);
