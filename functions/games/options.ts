// The terms that a request may choose for a game, and their defaults.
import * as z from "zod";
import { PointsToWin, type Rules, TurnSeconds } from "../../domain/terms.ts";

export const GameOptions = {
  rules: z
    .strictObject({
      pointsToWin: PointsToWin.optional().describe("Default: 3."),
      helperScores: z.boolean().optional().describe("The helper scores too after a failed help. Default: false."),
    })
    .meta({ id: "RuleOptions" })
    .optional(),
  turnSeconds: TurnSeconds.optional().describe("The time for each step of a turn. Default: 2 days."),
};

export const withDefaults = ({ rules, turnSeconds }: { rules?: Partial<Rules>; turnSeconds?: number }) => ({
  rules: { pointsToWin: rules?.pointsToWin ?? 3, helperScores: rules?.helperScores ?? false },
  turnSeconds: turnSeconds ?? 2 * 86_400,
});
