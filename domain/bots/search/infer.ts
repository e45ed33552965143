// Reads the round's events for what they say about the other hands: who had to ask, which cards were passed or
// switched, and what each player chose, assuming that players mostly spend their cheapest card.
import { type Card, DECK } from "../../rules/cards.ts";
import { barredFromOpening } from "../../rules/opening.ts";
import type { SeenEvent } from "../../views/redact.ts";
import type { TableView } from "../../views/view-schema.ts";
import {
  afterSeeing,
  afterSpending,
  type Belief,
  certainly,
  emptyHanded,
  type Fit,
  normalized,
  type Odds,
  withCard,
} from "./belief.ts";
import { below, codeOf, highest, KINDS, LAYABLE, NO, NUMBERS, playableOn, SWITCH, X, ZAP } from "./bits.ts";

/**
 * How often a player keeps a cheaper card. It is above 0, so that another style of play misleads the bot only a little.
 */
const WHIM = 0.04;
/** The weight of a card that the rules all but exclude. */
const NEVER = 1e-4;

const ALL = below(KINDS);

/** How many cards of each kind are in the other hands or in the pile. */
export function unseenCards({ you, row, discards, seats }: TableView): number[] {
  const unseen = Array<number>(KINDS).fill(0);
  const count = (cards: readonly Card[], change: number) => {
    for (const code of cards.map(codeOf)) unseen[code] = (unseen[code] ?? 0) + change;
  };
  count(DECK, 1);
  count([...(you?.hand ?? []), ...row.map(({ card }) => card), ...discards], -1);
  count(
    seats.flatMap(({ no }) => (no ? "no" : [])),
    -1,
  );
  return unseen;
}

const ruledOut =
  (cards: number): Fit =>
  (card) =>
    cards & (1 << card) ? NEVER : 1;

/**
 * How well it fits that a player kept `card` and spent `spent` out of `options`. Keeping a cheaper option is unlikely.
 * Of two equal cards either could have left, so each counts about half.
 */
const cheapestOf =
  (options: number) =>
  (spent: number): Fit =>
  (card) => {
    if (card === spent) return 0.55;
    return card < spent && options & (1 << card) ? WHIM : 1;
  };

function cardSpentIn(event: SeenEvent): number | undefined {
  if (event.type === "numberPlayed") return codeOf(event.card);
  return { xPlayed: X, switchPlayed: SWITCH, zapPlayed: ZAP, noPlayed: NO }[event.type as string];
}

/** The value at a row's `position`, as a set of one. */
function placeAt(row: number, position: number): number {
  let rest = row;
  for (let skipped = 0; skipped < position; skipped++) rest &= rest - 1;
  return rest & -rest;
}

function rowAfter(row: number, event: SeenEvent): number {
  if (event.type === "rowOpened" || event.type === "numberPlayed") return row | (1 << codeOf(event.card));
  if (event.type === "xPlayed") return row | (1 << (event.value - 1));
  if (event.type === "switchPlayed") return (row & ~placeAt(row, event.position)) | (1 << (event.value - 1));
  if (event.type === "zapPlayed") return row & ~(1 << highest(row));
  return event.type === "rowDiscarded" ? 0 : row;
}

/** A belief for each seat but the bot's own. `fresh` are the odds of a card just drawn. */
export function inferHands(view: TableView, events: readonly SeenEvent[], fresh: Odds, random: () => number) {
  const beliefs = new Map(
    view.seats.filter(({ seat }) => seat !== view.you?.seat).map(({ seat }) => [seat, emptyHanded()]),
  );
  const change = (seat: number, next: (belief: Belief) => Belief) => {
    const belief = beliefs.get(seat);
    if (belief) beliefs.set(seat, next(belief));
  };
  const gain = (seat: number, odds: Odds) => change(seat, (belief) => withCard(belief, odds));
  const lacks = (seat: number, cards: number) => change(seat, (belief) => afterSeeing(belief, ruledOut(cards), random));
  /** Takes a card out of a seat's belief. It returns the odds of that card, for when the bot did not see it. */
  function spend(seat: number, card: number | undefined, options: number): Odds {
    const belief = beliefs.get(seat);
    if (!belief) return certainly(card ?? 0);
    const candidates = card === undefined ? [...fresh.keys()].filter((kind) => options & (1 << kind)) : [card];
    const after = afterSpending(belief, candidates, cheapestOf(options), random);
    beliefs.set(seat, after.belief);
    return after.spent;
  }

  // A finished game's events are open and go on past the view, but only what the seat had seen by then may count.
  const past = events.slice(0, view.version);
  const deal = past.findLastIndex(({ type }) => type === "roundDealt");
  const round = past.slice(Math.max(0, deal));
  const seenPassing = ({ asker, helper, card }: { asker: number; helper: number; card?: Card }) =>
    card && [asker, helper].some((seat) => seat === view.you?.seat) ? codeOf(card) : undefined;

  let row = 0;
  let isHelped = false;
  for (const [index, event] of round.entries()) {
    const playable = playableOn(row, LAYABLE);
    const played = cardSpentIn(event);
    if (event.type === "handDealt") for (let card = 0; card < 4; card++) gain(event.seat, fresh);
    else if (event.type === "cardDrawn") gain(event.seat, fresh);
    else if (event.type === "helpAsked") lacks(event.asker, playable);
    else if (event.type === "rowOpened") {
      const barred = barredFromOpening(view);
      for (const seat of beliefs.keys()) if (!barred.includes(seat)) lacks(seat, below(codeOf(event.card)));
      spend(event.seat, codeOf(event.card), 0);
    } else if (event.type === "cardGiven") {
      // The given card is played next, for all to see. Until then it is kept out of the asker's belief.
      const later = round
        .slice(index)
        .map(cardSpentIn)
        .find((card) => card !== undefined);
      spend(event.helper, seenPassing(event) ?? later, playable);
      isHelped = true;
    } else if (event.type === "cardGivenBack") {
      gain(event.helper, spend(event.asker, seenPassing(event), ALL & ~playable));
    } else if (played !== undefined && "seat" in event && event.seat !== undefined) {
      if (!isHelped) spend(event.seat, played, playable);
      if (event.type === "switchPlayed") {
        spend(event.seat, codeOf(event.card), NUMBERS);
        gain(event.seat, certainly(codeOf(event.taken)));
      }
      isHelped = false;
    }
    row = rowAfter(row, event);
  }
  return beliefs;
}

/** The odds of a fresh card. Each kind gets half a card more, since a card that is seen now was once unseen. */
export const oddsOfDrawing = (unseen: number[]): Odds => normalized(Float64Array.from(unseen, (count) => count + 0.5));
