// Resigning, giving more time, and asking for a rematch.

import { createGame, type Setup } from "../../../domain/decide.ts";
import type { Game } from "../../../domain/game.ts";
import { playerIds } from "../../../domain/seats.ts";
import type { Player } from "../../../domain/terms.ts";
import type { Names } from "../../../domain/view.ts";
import { derivedId, newShuffleSecret } from "../../ids.ts";
import type { Token } from "../../store/tokens.ts";
import { accepted, firstAnswer, now, openTable, playerOf, runCommand } from "../commands.ts";
import { GameView, namesIn, openGame, requireOver, requireSeat } from "../game-view.ts";
import { writerOf } from "../idempotency.ts";
import { type Call, operation } from "../operation.ts";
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
    "A seat is held for each other player, who takes it by asking too, or by joining. If the host cancels it, the next to ask opens another.",
  access: "play",
  params: GameParams,
  headers: ["Idempotency-Key"],
  answer: { status: 201, description: "The new game.", schema: GameView },
  problems: ["not-a-player", "game-not-finished", "game-full", "game-not-playing"],
  async handle(call) {
    const old = await openGame(call, call.params.id);
    requireSeat(call, old);
    requireOver(old, "A rematch is possible");
    // Every game has an invite, shown or not. It keeps spectators of the old game from guessing the new one.
    return joinRematch(call, old.game, derivedId(["rematch", old.id, old.invite]));
  },
});

async function joinRematch(call: Call<Token>, old: Game, id: string): Promise<GameView> {
  const player = playerOf(call.caller);
  const writer = writerOf(call);
  const existing = await call.services.log.load(id);
  if (!existing) {
    const setup = rematchSetup(old, player, await namesIn(call, old));
    return (await openTable(call, id, accepted(createGame(setup, now())), writer)) ?? joinRematch(call, old, id);
  }
  const wasCalledOff = existing.game.status === "abandoned" && existing.game.round === 0;
  if (!wasCalledOff) return runCommand(call, id, { type: "join", player }, existing.invite);
  return (await firstAnswer(call, id, writer)) ?? joinRematch(call, old, derivedId(["rematch", id, existing.invite]));
}

/** A bot takes the place of a player whose account is gone. */
function rematchSetup(old: Game, host: Player, accounts: Names): Setup {
  const { seats, visibility, rules, turnSeconds } = old;
  const others = playerIds(old).filter((id) => id !== host.playerId);
  const replacements = others.filter((id) => !accounts.has(id)).map(() => "normal" as const);
  return {
    ...{ host, visibility, rules, turnSeconds, seats: seats.length, practice: false, secret: newShuffleSecret() },
    heldFor: others.filter((id) => accounts.has(id)),
    bots: [...replacements, ...seats.flatMap((seat) => seat.bot ?? [])],
  };
}
