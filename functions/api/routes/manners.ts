// Resigning, giving more time, and asking for a rematch.
import { createGame } from "../../../domain/decide.ts";
import { playerIds } from "../../../domain/seats.ts";
import { derivedId, newShuffleSecret } from "../../ids.ts";
import { accepted, now, openTable, playerOf, runCommand } from "../commands.ts";
import { GameView, openGame, requireOver, requireSeat } from "../game-view.ts";
import { writerOf } from "../idempotency.ts";
import { operation } from "../operation.ts";
import { GameParams } from "../parameters.ts";

export const resign = operation({
  id: "resign",
  method: "post",
  path: "/v1/games/{id}/resign",
  tag: "Playing over days",
  summary: "Leave or resign",
  description:
    "Before the start it frees your seat; the host's cancels the game. After it, it is final: a bot plays the seat " +
    "on, and its points neither win nor end the game. When every player has resigned, the game is abandoned.",
  access: "play",
  params: GameParams,
  headers: ["Idempotency-Key"],
  answer: { status: 200, description: "The game, without you.", schema: GameView },
  problems: ["not-a-player", "game-not-playing"],
  handle: (call) => runCommand(call, call.params.id, { type: "resign", playerId: call.caller.playerId }),
});

export const giveMoreTime = operation({
  id: "giveMoreTime",
  method: "post",
  path: "/v1/games/{id}/more-time",
  tag: "Playing over days",
  summary: "Give more time",
  description: "Gives the player on turn a fresh `turnSeconds`, once per step. Repeats change nothing.",
  access: "play",
  params: GameParams,
  headers: ["Idempotency-Key"],
  answer: { status: 200, description: "The game, with its new deadline.", schema: GameView },
  problems: ["not-a-player", "game-not-playing", "own-clock"],
  handle: (call) => runCommand(call, call.params.id, { type: "giveTime", playerId: call.caller.playerId }),
});

export const rematch = operation({
  id: "rematch",
  method: "post",
  path: "/v1/games/{id}/rematch",
  tag: "Playing over days",
  summary: "Ask for a rematch",
  description:
    "All who ask get the same new game, with the same bots and options but no `seed`. The first is its host. " +
    "A seat is held for each other player, who takes it by asking too, or by joining.",
  access: "play",
  params: GameParams,
  headers: ["Idempotency-Key"],
  answer: { status: 201, description: "The new game.", schema: GameView },
  problems: ["not-a-player", "game-not-finished", "game-full", "game-not-playing"],
  async handle(call) {
    const old = await openGame(call, call.params.id);
    requireSeat(call, old);
    requireOver(old, "A rematch is possible");
    const player = playerOf(call.caller);
    // Every game has an invite, shown or not. It keeps spectators of the old game from guessing the new one.
    const id = derivedId(["rematch", old.id, old.invite]);

    if (!(await call.services.log.load(id))) {
      const { seats, visibility, rules, turnSeconds } = old.game;
      const setup = {
        ...{ visibility, rules, turnSeconds, seats: seats.length, practice: false, secret: newShuffleSecret() },
        host: player,
        heldFor: playerIds(old.game).filter((other) => other !== player.playerId),
        bots: seats.flatMap((seat) => seat.bot ?? []),
      };
      const created = await openTable(call, id, accepted(createGame(setup, now())), writerOf(call));
      if (created) return created;
    }
    return runCommand(call, id, { type: "join", player });
  },
});
