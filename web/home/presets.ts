import { words } from "../shell/language.ts";

const DAY = 86_400;

export const PRESET_NAMES = ["live", "onePoint", "full"] as const;

export const PRESETS = {
  live: { pointsToWin: 3, turnSeconds: 60 },
  onePoint: { pointsToWin: 1, turnSeconds: 2 * DAY },
  full: { pointsToWin: 3, turnSeconds: 2 * DAY },
};

export const TURN_SECONDS = [15, 30, 60, 300, 3600, 8 * 3600, DAY, 2 * DAY, 7 * DAY, 30 * DAY];

// The estimates take ten seconds a move when live, and four moves a day otherwise.
export const presetWords = words(
  {
    live: { name: "Live", hint: "About 15 minutes, all at once. 3 points, 1 minute a move." },
    onePoint: {
      name: "One point",
      hint: "A few days, or minutes if all are there. About 17 moves, up to 2 days each.",
    },
    full: { name: "Full game", hint: "About three weeks. 3 points in 70 to 100 moves, up to 2 days each." },
  },
  {
    live: { name: "Live", hint: "Etwa 15 Minuten am Stück. 3 Punkte, 1 Minute pro Zug." },
    onePoint: {
      name: "Ein Punkt",
      hint: "Ein paar Tage, oder Minuten, wenn alle da sind. Etwa 17 Züge, je bis zu 2 Tage.",
    },
    full: { name: "Ganze Partie", hint: "Etwa drei Wochen. 3 Punkte in 70 bis 100 Zügen, je bis zu 2 Tage." },
  },
);
