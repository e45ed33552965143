import { words } from "../shell/language.ts";
import { ESTIMATES, type Estimate } from "./estimates.ts";

const DAY = 86_400;

export const PRESET_NAMES = ["full", "onePoint", "live"] as const;

export const PRESETS = {
  live: { pointsToWin: 3, turnSeconds: 60 },
  onePoint: { pointsToWin: 1, turnSeconds: 2 * DAY },
  full: { pointsToWin: 3, turnSeconds: 2 * DAY },
};

export const TURN_SECONDS = [15, 30, 60, 300, 3600, 8 * 3600, DAY, 2 * DAY, 7 * DAY, 30 * DAY];

const daysInWords = words(
  ({ withOrders, byHand }: Estimate) => `About ${withOrders} days with standing orders, ${byHand} without.`,
  ({ withOrders, byHand }) => `Etwa ${withOrders} Tage mit Daueraufträgen, ${byHand} ohne.`,
);

// The estimate for a live game takes ten seconds a move.
const text = words(
  {
    full: { name: "Full game", terms: "3 points, up to 2 days a move." },
    onePoint: { name: "One point", terms: "Up to 2 days a move. Four or five players nearly always share the win." },
    live: { name: "Live", terms: "About 15 minutes, all at once. 3 points, 1 minute a move." },
  },
  {
    full: { name: "Ganze Partie", terms: "3 Punkte, bis zu 2 Tage pro Zug." },
    onePoint: { name: "Ein Punkt", terms: "Bis zu 2 Tage pro Zug. Ab vier Personen gewinnen fast immer mehrere." },
    live: { name: "Live", terms: "Etwa 15 Minuten am Stück. 3 Punkte, 1 Minute pro Zug." },
  },
);

type PresetName = (typeof PRESET_NAMES)[number];

export const presetName = (preset: PresetName): string => text()[preset].name;

export function presetHint(preset: PresetName, seats: number): string {
  const estimate = ESTIMATES.find((one) => one.pointsToWin === PRESETS[preset].pointsToWin && one.seats === seats);
  const { terms } = text()[preset];
  return estimate && preset !== "live" ? `${daysInWords()(estimate)} ${terms}` : terms;
}
