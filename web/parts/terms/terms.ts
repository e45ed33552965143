import type { GameView, ListedGame, MyGame } from "../../../client/index.ts";
import { optionsOn } from "../../../domain/rules/options.ts";
import { listed, t } from "../../base/language.ts";
import { duration } from "../../ui/time.tsx";
import { nameAt } from "../board/names.ts";

export const LEVELS = ["easy", "normal", "hard"] as const;

type Terms = Pick<ListedGame, "rules" | "turnSeconds" | "practice" | "visibility">;

export const optionNames = (rules: Terms["rules"]): string[] =>
  optionsOn(rules).map((key) => t(`terms-option-${key}-name`));

/** "3 points · 2 days a move". */
export function termsOf(game: Terms, { withPace = true } = {}): string {
  const { rules, turnSeconds } = game;
  const pace = withPace && t("terms-pace", { time: duration(turnSeconds) });
  const parts = [t("terms-points", { points: rules.pointsToWin }), pace, ...optionNames(rules)];
  return [...parts, ...marksOf(game)].filter(Boolean).join(" · ");
}

/** Who sits at a table, but for the reader. */
export const namesAt = ({ seats }: Pick<ListedGame, "seats">, own?: number): string =>
  listed(seats.filter(({ seat, name }) => name !== null && seat !== own).map(({ seat }) => nameAt(seats, seat)));

/** "North: 3 · East: 0 · South: 1". */
export const scoresOf = (seats: ListedGame["seats"], scores: number[]): string =>
  scores.map((score, seat) => `${nameAt(seats, seat)}${t("ui-colon")}\u00a0${score}`).join(" · ");

/** How a game has ended for the reader. Undefined while it goes on for them. */
export function outcomeOf({ status, resigned, winners, seat }: MyGame): string | undefined {
  if (status === "abandoned") return t("home-game-abandoned");
  if (resigned) return t("home-game-resigned");
  if (status === "finished") return winners?.includes(seat) ? t("home-game-won") : t("home-game-lost");
  return undefined;
}

/** What sets a game apart from the usual. */
export function marksOf({ practice, visibility }: Pick<ListedGame, "practice" | "visibility">): string[] {
  return [...(practice ? [t("terms-practice")] : []), ...(visibility === "private" ? [t("terms-private")] : [])];
}

export const takenAt = ({ seats }: Pick<ListedGame, "seats">): number =>
  seats.filter(({ playerId }) => playerId !== null).length;

/** Whether a seat is neither taken nor held for a guest. */
export const hasOpenSeat = ({ seats }: Pick<GameView, "seats">): boolean =>
  seats.some(({ playerId, heldFor }) => !playerId && !heldFor);
