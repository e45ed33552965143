// One round under the rules, built for speed: it changes in place and keeps no events.
// A property test holds it to the domain, move for move.
import { FULL_ROW } from "../../rules/cards.ts";
import type { Rules } from "../../terms.ts";
import {
  below,
  gapsIn,
  highest,
  KINDS,
  LAYABLE,
  lowest,
  NO,
  packMove,
  placeOf,
  playableOn,
  replaceableBy,
  SWITCH,
  X,
  ZAP,
} from "./bits.ts";

export const PLAY = 0;
export const GIVE = 1;
export const GIVE_BACK = 2;
export const NONE = -1;

export class Playout {
  readonly rules: Rules;
  seats = 0;
  /** What is added to a seat's number to pass the turn: 1, or `seats - 1`. */
  stride = 1;
  /** For each seat, the set of the kinds of card that it holds, and how many of each. */
  readonly hands = new Int32Array(5);
  readonly counts = new Uint8Array(5 * KINDS);
  /** The top card comes first. Copies of a playout share this array. */
  pile: Uint8Array = new Uint8Array();
  drawn = 0;
  row = 0;
  rowLength = 0;
  /** The row's values that are an X. */
  crosses = 0;
  /** The seats with a No! in front. */
  nos = 0;
  seat = 0;
  step = PLAY;
  /** Who last could not play, and who was then asked. At the end of the round, that is how it ended. */
  asker = NONE;
  helper = NONE;
  received = NONE;
  /** The set of the seats that score. It is 0 until the round has ended. */
  scorers = 0;

  constructor(rules: Rules) {
    this.rules = rules;
  }

  /** Takes over the position of another playout of the same game. */
  copyFrom(other: Playout): void {
    this.seats = other.seats;
    this.stride = other.stride;
    this.hands.set(other.hands);
    this.counts.set(other.counts);
    this.pile = other.pile;
    this.drawn = other.drawn;
    this.row = other.row;
    this.rowLength = other.rowLength;
    this.crosses = other.crosses;
    this.nos = other.nos;
    this.seat = other.seat;
    this.step = other.step;
    this.asker = other.asker;
    this.helper = other.helper;
    this.received = other.received;
    this.scorers = other.scorers;
  }

  handOf(seat: number): number {
    return this.hands[seat] ?? 0;
  }

  /** The kinds in `hand`, the hand on turn, that are left when one `card` has gone. */
  handLess(hand: number, card: number): number {
    return this.counts[this.seat * KINDS + card] === 1 ? hand & ~(1 << card) : hand;
  }

  add(seat: number, card: number): void {
    this.counts[seat * KINDS + card] = (this.counts[seat * KINDS + card] ?? 0) + 1;
    this.hands[seat] = this.handOf(seat) | (1 << card);
  }

  private remove(seat: number, card: number): void {
    const left = (this.counts[seat * KINDS + card] ?? 0) - 1;
    this.counts[seat * KINDS + card] = left;
    if (left === 0) this.hands[seat] = this.handOf(seat) & ~(1 << card);
  }

  /** The cards that the seat on turn can spend. */
  options(): number {
    const hand = this.handOf(this.seat);
    if (this.step === GIVE) return hand & playableOn(this.row, this.handOf(this.asker));
    if (this.step === GIVE_BACK) return hand & ~(1 << this.received);
    return this.received === NONE ? hand & playableOn(this.row, hand) : 1 << this.received;
  }

  /** The move of the `normal` bot. */
  cheapest(): number {
    const card = lowest(this.options());
    if (this.step !== PLAY) return card;
    if (card === X) return packMove(X, 0, lowest(gapsIn(this.row)));
    if (card !== SWITCH) return card;
    const laid = lowest(this.handOf(this.seat) & LAYABLE);
    return packMove(SWITCH, laid, lowest(replaceableBy(this.row, laid)));
  }

  /** Makes a legal move, and all that follows from it. The pile must not be empty. */
  make(move: number): void {
    const { seat } = this;
    const card = move & 15;
    this.remove(seat, card);
    if (this.step === GIVE) {
      this.add(this.asker, card);
      this.received = card;
      this.seat = this.asker;
      this.step = GIVE_BACK;
    } else if (this.step === GIVE_BACK) {
      this.add(this.helper, card);
      this.step = PLAY;
    } else {
      this.play(card, (move >> 4) & 15, move >> 8);
      if (this.rowLength === FULL_ROW) this.row = this.crosses = this.rowLength = 0;
      this.add(seat, this.pile[this.drawn++] ?? 0);
      this.received = NONE;
      this.passTurn();
    }
  }

  private play(card: number, laid: number, place: number): void {
    if (card === NO) this.nos |= 1 << this.seat;
    else if (card === ZAP) this.lift(highest(this.row));
    else if (card === X) this.lay(X, place);
    else if (card === SWITCH) {
      this.remove(this.seat, laid);
      this.add(this.seat, this.crosses & (1 << place) ? X : place);
      this.lift(place);
      this.lay(laid, placeOf(laid, this.row, place));
    } else this.lay(card, card);
  }

  private lay(card: number, place: number): void {
    this.row |= 1 << place;
    if (card === X) this.crosses |= 1 << place;
    this.rowLength += 1;
  }

  private lift(place: number): void {
    this.row &= ~(1 << place);
    this.crosses &= ~(1 << place);
    this.rowLength -= 1;
  }

  private passTurn(): void {
    const { seats, stride } = this;
    let seat = (this.seat + stride) % seats;
    for (; this.nos & (1 << seat); seat = (seat + stride) % seats) this.nos &= ~(1 << seat);
    this.seat = seat;
    const playable = playableOn(this.row, this.handOf(seat));
    if (this.handOf(seat) & playable) return;

    let helper = (seat + seats - stride) % seats;
    while (this.nos & (1 << helper)) helper = (helper + seats - stride) % seats;
    this.asker = seat;
    this.helper = helper === seat ? NONE : helper;
    if (helper === seat) this.scorers = 1 << seat;
    else if (this.handOf(helper) & playable) {
      this.seat = helper;
      this.step = GIVE;
    } else this.scorers = below(seats) & ~(1 << seat) & ~(this.rules.helperScores ? 0 : 1 << helper);
  }
}
