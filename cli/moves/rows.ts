// A game as a table with one row for each move. docs/authors/command-line.md describes the columns.
import { evolve } from "../../domain/evolve.ts";
import type { Game, Turn } from "../../domain/game.ts";
import { moveIn } from "../../domain/history/commands.ts";
import { type GameExport, namesOf } from "../../domain/history/export.ts";
import { analyse, judgementOf } from "../../domain/review/analyse.ts";
import { seatAt } from "../../domain/table/seats.ts";
import type { Move } from "../../domain/terms.ts";
import { seenBy } from "../../domain/views/sight.ts";
import { occupantOf } from "../../domain/views/view.ts";

export const COLUMNS = [
  ...["game", "move", "round", "seat", "player", "name"],
  ...["step", "row", "hand", "type", "card", "position", "by", "share"],
];

/** The arena's ids of players only number the seats, so there a player is known by name. No site has such a game id. */
const isOfArena = ({ id }: GameExport): boolean => id.startsWith("arena-");

/** The rows of a verified export. With `judge`, each one takes a search. */
export function* rowsOf(document: GameExport, judge = false) {
  const names = namesOf(document);
  let before: Game | null = null;
  for (const event of document.events) {
    const played = moveIn(event);
    if (played && before?.turn) {
      const { seat, step } = before.turn;
      const occupant = seatAt(before, seat);
      const { playerId, name } = occupantOf(occupant, seat, names);
      yield {
        game: document.id,
        move: before.moves,
        round: before.round,
        seat,
        player: isOfArena(document) ? name : playerId,
        name,
        step,
        row: before.row.map(({ card, value }) => (card === "x" ? `x${value}` : card)).join(" "),
        hand: occupant.hand.join(" "),
        type: played.type,
        card: "card" in played ? played.card : null,
        position: "position" in played ? played.position : null,
        by: moverIn(before, before.turn),
        share: shareOf(document, seat),
        ...(judge && { loss: lossOf(played, before, seat, document) }),
      };
    }
    before = evolve(before, event);
  }
}

/** The time-out that brings in a stand-in still makes its own move, so the clock is asked first. */
function moverIn(game: Game, { seat, expired }: Turn) {
  const { bot, absence } = seatAt(game, seat);
  if (expired) return "clock";
  if (bot) return "house";
  return absence ? "standIn" : "player";
}

function shareOf({ status, winners }: GameExport, seat: number): number | null {
  if (status === "abandoned") return null;
  return winners.includes(seat) ? 1 / winners.length : 0;
}

/** Null where the search cannot judge the position. */
function lossOf(played: Move, before: Game, seat: number, { events }: GameExport): number | null {
  const judged = analyse(seenBy(seat, { game: before, events }));
  const [best, own] = [judged[0], judgementOf(played, judged)];
  return best && own ? best.share - own.share : null;
}
