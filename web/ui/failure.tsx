import { ApiError } from "../../client/index.ts";
import { words } from "../shell/language.ts";

const known = words<Partial<Record<ApiError["code"], string>> & { other: string }>(
  {
    unauthenticated: "That code or sign-in is not valid, or no longer.",
    "not-found": "There is no such game, or it is private and needs its invite link.",
    "not-a-player": "You have no seat in this game.",
    "version-conflict": "The game had moved on, so your card was not played. Please look again.",
    "game-not-playing": "The game is not being played.",
    "game-full": "The last seat has been taken.",
    "game-started": "The game has already started.",
    "game-not-finished": "The game is not over yet.",
    "too-few-players": "A game needs three players.",
    "limit-reached": "You have reached the limit. Remove one first.",
    "too-large": "That is too large.",
    other: "That did not work. Check your connection, and try again.",
  },
  {
    unauthenticated: "Dieser Code oder diese Anmeldung gilt nicht oder nicht mehr.",
    "not-found": "Diese Partie gibt es nicht, oder sie ist privat und braucht ihren Einladungslink.",
    "not-a-player": "Du hast in dieser Partie keinen Platz.",
    "version-conflict": "Die Partie ging inzwischen weiter, deine Karte wurde nicht gespielt. Sieh noch einmal hin.",
    "game-not-playing": "Die Partie läuft nicht.",
    "game-full": "Der letzte Platz ist schon vergeben.",
    "game-started": "Die Partie hat schon begonnen.",
    "game-not-finished": "Die Partie ist noch nicht zu Ende.",
    "too-few-players": "Eine Partie braucht drei Mitspielende.",
    "limit-reached": "Die Höchstzahl ist erreicht. Entferne zuerst einen Eintrag.",
    "too-large": "Das ist zu groß.",
    other: "Das hat nicht geklappt. Prüfe die Verbindung und versuche es noch einmal.",
  },
);

/** Says what went wrong, if anything did. A rare problem is shown in the server's own words. */
export function Failure({ error }: { error: unknown }) {
  if (!error) return null;
  const message = error instanceof ApiError ? (known()[error.code] ?? error.problem?.detail) : undefined;
  return (
    <p class="failure" role="alert">
      {message ?? known().other}
    </p>
  );
}
