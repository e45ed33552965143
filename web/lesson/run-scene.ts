// Plays a scene by the domain's own rules, with no server.
import { cheapestOf } from "../../domain/bots/normal.ts";
import { DECK, without } from "../../domain/cards.ts";
import { createGame, type Decision, decide } from "../../domain/decide.ts";
import type { Draft } from "../../domain/draft.ts";
import type { Position } from "../../domain/game.ts";
import { legalMoves } from "../../domain/legal-moves.ts";
import { passTurn } from "../../domain/round.ts";
import { seatAfter } from "../../domain/seats.ts";
import type { Move } from "../../domain/terms.ts";
import { PUPIL, type Scene } from "./scenes.ts";

export const PUPIL_ID = "pupil";

/** Time stands still in the lesson. */
const NOW = "2030-01-01T00:00:00.000Z";

function accepted(decision: Decision): Position {
  if (!decision.ok) throw new Error(`The lesson broke a rule: ${decision.detail}`);
  return decision;
}

/** The scene's table, with the events that bring its first turn about, such as a call for help. */
export function opening({ row, hands, top, scores, first }: Scene): Position {
  const { game: dealt } = accepted(
    createGame(
      {
        seats: hands.length,
        host: { playerId: PUPIL_ID, external: false },
        heldFor: [],
        bots: ["normal", "normal"],
        visibility: "private",
        rules: { pointsToWin: 3, helperScores: false },
        turnSeconds: 30 * 86_400,
        practice: true,
        secret: "lesson",
      },
      NOW,
    ),
  );
  const game = {
    ...dealt,
    row: row.map((card) => ({ card, value: Number(card) })),
    seats: dealt.seats.map((seat, number) => ({ ...seat, hand: hands[number] ?? [], score: scores?.[number] ?? 0 })),
    pile: [...top, ...[...row, ...hands.flat(), ...top].reduce(without, DECK)],
    help: null,
  };
  const draft: Draft = { game, events: [], at: NOW };
  passTurn(draft, seatAfter(game, first, -1));
  return draft;
}

export const isFinished = (scene: Scene, { game }: Position): boolean => game.moves >= scene.moves;

/** What a bot would play now. Undefined if the scene waits for the pupil, or is finished. */
export function botsMove(scene: Scene, position: Position): Move | undefined {
  const { game } = position;
  return isFinished(scene, position) || game.turn?.seat === PUPIL ? undefined : cheapestOf(legalMoves(game));
}

/** The position after a move of whoever is on turn, with all of the scene's events so far. */
export function afterMove({ game, events }: Position, move: Move): Position {
  const isPupils = game.turn?.seat === PUPIL;
  const next = accepted(
    decide(game, isPupils ? { type: "move", playerId: PUPIL_ID, move } : { type: "botMove", move }, NOW),
  );
  return { game: next.game, events: [...events, ...next.events] };
}
