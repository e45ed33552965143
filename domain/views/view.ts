// What one seat sees of the table. Every field is picked by name, so nothing new shows by accident.
import type { Game, Seat } from "../game.ts";
import { legalMoves } from "../rules/legal-moves.ts";
import { botInCharge, isClockwise, occupantIdOf, seatAt } from "../table/seats.ts";
import type { TableView } from "./view-schema.ts";

/** Players' names by id. They live outside the log, so that an account can be deleted. */
export type Names = ReadonlyMap<string, string>;

/** The table as `seat` sees it. A spectator's seat is null. */
export function view(game: Game, seat: number | null, names: Names = new Map()): TableView {
  const { turn, help } = game;
  return {
    version: game.version,
    moves: game.moves,
    status: game.status,
    visibility: game.visibility,
    practice: game.practice,
    rules: game.rules,
    turnSeconds: game.turnSeconds,
    createdAt: game.createdAt,
    updatedAt: game.updatedAt,
    round: game.round,
    direction: isClockwise(game.round) ? "clockwise" : "counterclockwise",
    seats: game.seats.map((occupant, number) => seatView(occupant, number, names)),
    row: game.row,
    drawPile: game.pile.length,
    discards: game.discards,
    turn: turn && { seat: turn.seat, step: turn.step, deadline: turn.deadline, extended: turn.extended },
    help: help && { asker: help.asker, helper: help.helper },
    you:
      seat === null
        ? null
        : {
            seat,
            hand: seatAt(game, seat).hand,
            passed: help && (seat === help.asker || seat === help.helper) ? help.card : null,
            legalMoves: turn?.seat === seat ? legalMoves(game) : [],
          },
    lastRound: game.lastRound,
    commitment: game.commitment,
    winners: game.winners,
  };
}

function seatView(occupant: Seat, seat: number, names: Names): TableView["seats"][number] {
  // Spreading these would make a view several times slower on Node 20.
  const { playerId, name, bot } = occupantOf(occupant, seat, names);
  return {
    seat,
    playerId,
    name,
    bot,
    heldFor: occupant.heldFor,
    standIn: occupant.absence === "timed-out",
    resigned: occupant.absence === "resigned",
    score: occupant.score,
    no: occupant.no,
    handSize: occupant.hand.length,
  };
}

export type Occupant = Pick<Seat, "playerId" | "external" | "bot" | "absence">;

/** Who sits in a seat, as everyone sees it. */
export function occupantOf(occupant: Occupant, seat: number, names: Names) {
  const { playerId, external } = occupant;
  const bot = botInCharge(occupant) ?? (external ? ("external" as const) : null);
  if (playerId !== null) return { seat, playerId, name: names.get(playerId) ?? `Player ${seat + 1}`, bot };
  return { seat, playerId: occupantIdOf(occupant, seat), name: bot && `Bot ${seat + 1}`, bot };
}
