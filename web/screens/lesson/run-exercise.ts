// Plays an exercise by the domain's own rules, with no server.

import { cheapestOf } from "../../../domain/bots/normal.ts";
import { accepted, type Command, createGame, decide } from "../../../domain/decide.ts";
import type { Draft } from "../../../domain/draft.ts";
import type { Game, Position } from "../../../domain/game.ts";
import { DECK, without } from "../../../domain/rules/cards.ts";
import { legalMoves } from "../../../domain/rules/legal-moves.ts";
import { DEFAULT_RULES } from "../../../domain/rules/options.ts";
import { passTurn } from "../../../domain/rules/round.ts";
import { seatAfter } from "../../../domain/table/seats.ts";
import type { Move } from "../../../domain/terms.ts";
import { LONGEST_TURN_SECONDS } from "../../../domain/time.ts";
import { type Exercise, PUPIL } from "./exercises.ts";

export const PUPIL_ID = "pupil";

/** Time stands still in the lesson. */
const NOW = "2030-01-01T00:00:00.000Z";

/** The exercise's cards on the table, with nobody on turn yet. */
export function dealOf({ row, hands, top, round = 1, scores }: Exercise): Game {
  const { game: dealt } = accepted(
    createGame(
      {
        seats: hands.length,
        host: { playerId: PUPIL_ID, external: false },
        heldFor: [],
        bots: ["normal", "normal"],
        visibility: "private",
        rules: DEFAULT_RULES,
        turnSeconds: LONGEST_TURN_SECONDS,
        practice: true,
        secret: "lesson",
      },
      NOW,
    ),
  );
  return {
    ...dealt,
    round,
    row: row.map((card) => ({ card, value: Number(card) })),
    seats: dealt.seats.map((seat, number) => ({ ...seat, hand: hands[number] ?? [], score: scores?.[number] ?? 0 })),
    pile: [...top, ...[...row, ...hands.flat(), ...top].reduce(without, DECK)],
    turn: null,
    help: null,
  };
}

/** The exercise up to the pupil's first move. A position's events are all of its exercise's so far. */
export function opening(exercise: Exercise): Position {
  const draft: Draft = { game: dealOf(exercise), events: [], at: NOW };
  passTurn(draft, seatAfter(draft.game, exercise.first, -1));
  return afterBots(exercise, draft);
}

/** The exercise after the pupil's move, and the bots' answers to it. */
export const afterMove = (exercise: Exercise, position: Position, move: Move): Position =>
  afterBots(exercise, after(position, { type: "move", playerId: PUPIL_ID, move }));

function afterBots(exercise: Exercise, position: Position): Position {
  const { game, events } = position;
  // A finished exercise stops with nobody on turn, although its round could go on.
  if (game.moves >= exercise.moves) return { game: { ...game, turn: null }, events };
  if (game.turn?.seat === PUPIL) return position;
  return afterBots(exercise, after(position, { type: "botMove", move: cheapestOf(legalMoves(game)) }));
}

function after({ game, events }: Position, command: Command): Position {
  const next = accepted(decide(game, command, NOW));
  return { game: next.game, events: [...events, ...next.events] };
}
