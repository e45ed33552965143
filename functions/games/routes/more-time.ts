import * as z from "zod";
import { operation } from "../../platform/http/operation.ts";
import { numeral, Version } from "../../platform/http/parameters.ts";
import { GameView } from "../game-view.ts";
import { answerCommand, GameParams } from "./request.ts";

export const giveMoreTime = operation({
  id: "giveMoreTime",
  method: "post",
  path: "/v1/games/{id}/more-time",
  tag: "Playing over days",
  summary: "Give more time",
  description: "Gives the player on turn a fresh `turnSeconds`, once per step. Repeats change nothing.",
  access: "play",
  params: GameParams,
  query: z.object({
    moves: numeral(Version)
      .optional()
      .describe("The `moves` of the view in which you gave the time. If a move was made since, nobody gets it."),
  }),
  headers: ["Idempotency-Key"],
  answer: { status: 200, description: "The game, with its new deadline.", schema: GameView },
  problems: ["not-a-player", "game-not-playing", "own-clock"],
  handle: (call) => answerCommand(call, { type: "giveTime", playerId: call.caller.playerId, moves: call.query.moves }),
});
