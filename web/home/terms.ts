import type { ListedGame } from "../../client/index.ts";
import { nameAt } from "../board/names.ts";
import { listed, words } from "../shell/language.ts";
import { duration } from "../ui/time.tsx";

export const LEVELS = ["easy", "normal", "hard"] as const;

const text = words(
  {
    points: (points: number) => (points === 1 ? "1 point" : `${points} points`),
    pace: (time: string) => `${time} a move`,
    helperScores: "helpers score",
    practice: "practice",
  },
  {
    points: (points) => (points === 1 ? "1 Punkt" : `${points} Punkte`),
    pace: (time) => `${time} pro Zug`,
    helperScores: "Helfende punkten",
    practice: "Übung",
  },
);

/** "3 points · 2 days a move". */
export function termsOf({ rules, turnSeconds, practice }: Pick<ListedGame, "rules" | "turnSeconds" | "practice">) {
  const t = text();
  const parts = [t.points(rules.pointsToWin), t.pace(duration(turnSeconds))];
  return [...parts, rules.helperScores && t.helperScores, practice && t.practice].filter(Boolean).join(" · ");
}

/** Who sits at a table, but for the reader. */
export const namesAt = ({ seats }: ListedGame, own?: number): string =>
  listed(seats.filter(({ seat, name }) => name !== null && seat !== own).map(({ seat }) => nameAt(seats, seat)));

export const takenAt = ({ seats }: Pick<ListedGame, "seats">): number =>
  seats.filter(({ playerId }) => playerId !== null).length;
