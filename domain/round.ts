// A round, from the deal to the score: all that the rules do by themselves between two moves.
import { type Card, DECK, HAND_SIZE, isNumber, NUMBERS } from "./cards.ts";
import type { Game } from "./game.ts";
import { canPlay } from "./plays.ts";
import { seatAfter, seatAt, seatsWhere } from "./seats.ts";
import { shuffle, shuffleKey } from "./shuffle.ts";
import { record, secondsAfter, type Table } from "./table.ts";
import type { RoundResult, Step } from "./terms.ts";

export function dealRound(table: Table): void {
  const round = table.game.round + 1;
  record(table, { type: "roundDealt", round, deck: deckFor(table.game, round) });
  for (const seat of table.game.seats.keys()) {
    record(table, { type: "handDealt", seat, cards: table.game.pile.slice(0, HAND_SIZE) });
  }
  const { seat, card } = opening(table.game);
  record(table, { type: "rowOpened", seat, card });
  draw(table, seat);
  passTurn(table, seat);
}

/** If no hand would hold a number, the cards are shuffled again. */
function deckFor(game: Game, round: number): Card[] {
  for (let attempt = 0; ; attempt++) {
    const deck = shuffled(game, DECK, `deal:${round}:${attempt}`);
    if (deck.slice(0, game.seats.length * HAND_SIZE).some(isNumber)) return deck;
  }
}

/** A practice game ignores entropy, so that its seed alone fixes the deals. */
export const entropyOf = (game: Game): string[] => (game.practice ? [] : game.seats.flatMap((seat) => seat.entropy));

const shuffled = (game: Game, cards: readonly Card[], label: string): Card[] =>
  shuffle(cards, shuffleKey(game.secret, entropyOf(game)), label);

/** The lowest number opens. A tie goes to the first holder in the direction of play, from a seat that rotates. */
function opening(game: Game) {
  const first = (game.round - 1) % game.seats.length;
  const order = game.seats.map((_, steps) => seatAfter(game, first, steps));
  for (const card of NUMBERS) {
    const seat = order.find((holder) => seatAt(game, holder).hand.includes(card));
    if (seat !== undefined) return { seat, card };
  }
  throw new Error("No hand holds a number");
}

export function draw(table: Table, seat: number): void {
  const { pile, discards, moves } = table.game;
  if (pile.length === 0)
    record(table, { type: "pileReshuffled", deck: shuffled(table.game, discards, `pile:${moves}`) });
  const [card] = table.game.pile;
  if (!card) throw new Error("No card is left to draw");
  record(table, { type: "cardDrawn", seat, card });
}

/** A player with a No! in front is skipped. One who cannot play must ask for help. */
export function passTurn(table: Table, from: number): void {
  let seat = seatAfter(table.game, from);
  while (seatAt(table.game, seat).no) {
    record(table, { type: "turnSkipped", seat });
    seat = seatAfter(table.game, seat);
  }
  if (holdsPlayableCard(table.game, seat, seat)) startStep(table, seat, "play");
  else askForHelp(table, seat);
}

export function startStep(table: Table, seat: number, step: Step): void {
  record(table, { type: "turnStarted", seat, step, deadline: secondsAfter(table.at, table.game.turnSeconds) });
}

function holdsPlayableCard(game: Game, holder: number, player: number): boolean {
  return seatAt(game, holder).hand.some((card) => canPlay(card, game.row, seatAt(game, player).hand));
}

function askForHelp(table: Table, asker: number): void {
  const { game } = table;
  const previousPlayers = game.seats.slice(1).map((_, index) => seatAfter(game, asker, -1 - index));
  const helper = previousPlayers.find((seat) => !seatAt(game, seat).no);
  if (helper === undefined) {
    endRound(table, { reason: "nobody-to-ask", asker, helper: null, row: game.row, scorers: [asker] });
    return;
  }
  record(table, { type: "helpAsked", asker, helper });
  if (holdsPlayableCard(game, helper, asker)) {
    startStep(table, helper, "give");
    return;
  }
  const scorers = seatsWhere(game, (_, seat) => seat !== asker && (seat !== helper || game.rules.helperScores));
  endRound(table, { reason: "help-failed", asker, helper, row: game.row, scorers });
}

function endRound(table: Table, result: RoundResult): void {
  record(table, { type: "roundEnded", round: table.game.round, ...result });
  const { pointsToWin } = table.game.rules;
  const winners = seatsWhere(table.game, (seat) => seat.score >= pointsToWin && seat.absence !== "resigned");
  if (winners.length > 0) record(table, { type: "gameEnded", winners });
  else dealRound(table);
}
