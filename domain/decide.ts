// Every change to a game begins here: a command either becomes events, or is refused. The time and all secrets are
// arguments, so the same input always gives the same result.

import type { Draft } from "./draft.ts";
import { type GameEvent, newerVersionOf } from "./events.ts";
import { evolve } from "./evolve.ts";
import type { Game, Position } from "./game.ts";
import { type Refusal, refuse, type Verdict } from "./refusals.ts";
import { asRecorded, rulesVersionOf } from "./rules/options.ts";
import { commitmentTo, SHUFFLE_VERSION } from "./rules/shuffle.ts";
import { moveAsBot, moveAsPlayer } from "./rules/turn.ts";
import { expire, giveTime, timeOut } from "./table/clock.ts";
import { type Fork, fork, freeSeat, join, resign, start, startIfFull } from "./table/seating.ts";
import type { BotLevel, Move, Player, Rules, Visibility } from "./terms.ts";

export interface Setup {
  seats: number;
  host: Player;
  heldFor: string[];
  bots: BotLevel[];
  visibility: Visibility;
  rules: Rules;
  turnSeconds: number;
  practice: boolean;
  secret: string;
}

export type Command =
  | { type: "join"; player: Player; entropy?: string }
  | { type: "start"; playerId: string; bot?: BotLevel; entropy?: string }
  | { type: "freeSeat"; playerId: string; seat: number; occupantId?: string }
  | { type: "move"; playerId: string; move: Move }
  | { type: "botMove"; move: Move }
  | { type: "timeOut"; move: Move }
  | { type: "giveTime"; playerId: string; moves?: number }
  | { type: "resign"; playerId: string }
  | { type: "expire" }
  | ({ type: "fork" } & Fork);

/** An accepted command gives its events and the game after them. One that changes nothing has no events. */
export type Decision = { ok: true; events: GameEvent[]; game: Game } | ({ ok: false } & Refusal);

/** For a command that the caller knows to be allowed, so that a refusal is a bug. */
export function accepted(decision: Decision): Position {
  if (!decision.ok) throw new Error(`A game broke a rule: ${decision.detail}`);
  return decision;
}

export function createGame(setup: Setup, now: string): Decision {
  const { seats, host, heldFor, bots, visibility, turnSeconds, practice, secret } = setup;
  const rules = asRecorded(setup.rules);
  const created: GameEvent = {
    version: 1,
    at: now,
    type: "gameCreated",
    rulesVersion: rulesVersionOf(rules),
    shuffleVersion: SHUFFLE_VERSION,
    ...{ seats, host, heldFor, bots, visibility, rules, turnSeconds, practice, secret },
    commitment: commitmentTo(secret),
  };
  const draft: Draft = { game: evolve(null, created), events: [created], at: now };
  return conclude(draft, checkSetup(setup) ?? startIfFull(draft));
}

function checkSetup({ seats, host, heldFor, bots, practice, visibility }: Setup): Verdict {
  if (1 + heldFor.length + bots.length > seats) {
    return refuse(
      "invalid-request",
      `${seats} seats have room for ${seats - 1 - heldFor.length} bots beside the players`,
    );
  }
  if (new Set([host.playerId, ...heldFor]).size <= heldFor.length) {
    return refuse("invalid-request", "A player has at most one seat");
  }
  if (practice && visibility === "public") {
    return refuse("invalid-request", "A game with a seed cannot be public, since its maker can know every card");
  }
  return undefined;
}

export function decide(game: Game, command: Command, now: string): Decision {
  const newer = newerVersionOf(game);
  if (newer) return { ok: false, ...refuse("invalid-request", `The game has ${newer}`) };

  // Servers' clocks differ a little, but a log's time must never run backwards. A fork is the exception, because its
  // history may come from a file with any dates.
  const isBehind = command.type !== "fork" && Date.parse(now) < Date.parse(game.updatedAt);
  const at = isBehind ? game.updatedAt : now;
  const draft: Draft = { game, events: [], at };
  return conclude(draft, carryOut(draft, command));
}

function carryOut(draft: Draft, command: Command): Verdict {
  switch (command.type) {
    case "join":
      return join(draft, command.player, command.entropy);
    case "start":
      return start(draft, command.playerId, command.bot, command.entropy);
    case "freeSeat":
      return freeSeat(draft, command.playerId, command.seat, command.occupantId);
    case "move":
      return moveAsPlayer(draft, command.playerId, command.move);
    case "botMove":
      return moveAsBot(draft, command.move);
    case "timeOut":
      return timeOut(draft, command.move);
    case "giveTime":
      return giveTime(draft, command.playerId, command.moves);
    case "resign":
      return resign(draft, command.playerId);
    case "expire":
      return expire(draft);
    case "fork":
      return fork(draft, command);
  }
}

const conclude = ({ events, game }: Draft, refusal: Verdict): Decision =>
  refusal ? { ok: false, ...refusal } : { ok: true, events, game };
