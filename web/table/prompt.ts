// What the table says to the player: what to do now, and in a first game, why.
import type { Card, GameView } from "../../client/index.ts";
import { isNumber } from "../../domain/cards.ts";
import { cardLabel } from "../board/card.tsx";
import { nameAt } from "../board/names.ts";
import { words } from "../shell/language.ts";
import type { Reading } from "./choice.ts";

const text = words(
  {
    others: {
      play: (who: string) => `${who} is on turn.`,
      give: (who: string, asker: string) => `${asker} asks for help. ${who} must give a card.`,
      giveBack: (who: string) => `${who} gives a card back.`,
    },
    asking: (helper: string) => `None of your cards fits, so you ask ${helper} for help.`,
    play: "Your turn. Pick a card.",
    playReceived: (card: string) => `Now play the ${card} that you received.`,
    give: (asker: string) => `${asker} needs help. Give a card that fits.`,
    giveBack: (helper: string, card: string) => `${helper} gave you ${card}. Give back one of your other cards.`,
    second: "Pick the card that goes into the row.",
    gap: "Point at the gap for the X.",
    take: "Point at the card to take from the row.",
    tooLow: (card: string, last: number) => `${card} is not higher than ${last}.`,
    unfit: (card: string) => `${card} does not work here.`,
    confirm: "Confirm",
    buttons: {
      play: (card: string) => `Play ${card}`,
      give: (card: string) => `Give ${card}`,
      giveBack: (card: string) => `Give back ${card}`,
    },
    hints: {
      play: "The row must rise. Whoever cannot play asks for help; if that fails, the others score. So keep cards that fit.",
      give: "If you can help, you must. You get a card back.",
      giveBack: "Here is your chance to be rid of your worst card.",
      number: "Low numbers are hard to place later, so play them while they fit.",
      x: "An X fills a gap or goes at the end. It counts one more than the card to its left.",
      switch: "A Switch swaps one of your numbers, or an X, for a card of the row.",
      zap: "A Zap removes the row's last card.",
      no: "No! skips your next turn, and until then nobody can ask you for help.",
    },
  },
  {
    others: {
      play: (who) => `${who} ist am Zug.`,
      give: (who, asker) => `${asker} bittet um Hilfe. ${who} muss eine Karte geben.`,
      giveBack: (who) => `${who} gibt eine Karte zurück.`,
    },
    asking: (helper) => `Keine deiner Karten passt, also bittest du ${helper} um Hilfe.`,
    play: "Du bist dran. Wähle eine Karte.",
    playReceived: (card) => `Spiele jetzt die erhaltene Karte: ${card}.`,
    give: (asker) => `${asker} braucht Hilfe. Gib eine passende Karte.`,
    giveBack: (helper, card) => `${helper} gab dir ${card}. Gib eine deiner anderen Karten zurück.`,
    second: "Wähle die Karte, die in die Reihe kommt.",
    gap: "Zeige auf die Lücke für das X.",
    take: "Zeige auf die Karte, die du aus der Reihe nimmst.",
    tooLow: (card, last) => `${card} ist nicht höher als ${last}.`,
    unfit: (card) => `${card} geht hier nicht.`,
    confirm: "Bestätigen",
    buttons: {
      play: (card) => `${card} spielen`,
      give: (card) => `${card} geben`,
      giveBack: (card) => `${card} zurückgeben`,
    },
    hints: {
      play: "Die Reihe muss steigen. Wer nicht legen kann, bittet um Hilfe; scheitert sie, punkten die anderen. Behalte also passende Karten.",
      give: "Wer helfen kann, muss helfen. Du bekommst eine Karte zurück.",
      giveBack: "Die Gelegenheit, deine schlechteste Karte loszuwerden.",
      number: "Niedrige Zahlen wirst du später schwer los. Spiele sie, solange sie passen.",
      x: "Ein X füllt eine Lücke oder kommt ans Ende. Es zählt eins mehr als die Karte links davon.",
      switch: "Ein Switch tauscht eine deiner Zahlen oder ein X gegen eine Karte der Reihe.",
      zap: "Ein Zap entfernt die letzte Karte der Reihe.",
      no: "Mit No! setzt du einmal aus, und bis dahin bittet dich niemand um Hilfe.",
    },
  },
);

type Turn = NonNullable<GameView["turn"]>;

export function promptFor({ seats, help, you, row }: GameView, turn: Turn, { card, stage }: Reading): string {
  const t = text();
  const [asker, helper] = [nameAt(seats, help?.asker ?? 0), nameAt(seats, help?.helper ?? 0)];
  if (!you?.legalMoves.length) {
    const isAsking = turn.step === "give" && help?.asker === you?.seat;
    return isAsking ? t.asking(helper) : t.others[turn.step](nameAt(seats, turn.seat), asker);
  }
  if (stage === "second") return t.second;
  if (stage === "place") return card === "x" ? t.gap : t.take;
  const received = you.passed && cardLabel(you.passed);
  if (turn.step === "giveBack") return t.giveBack(helper, received ?? "");
  if (received) return t.playReceived(received);
  if (card && stage === "card")
    return isNumber(card) ? t.tooLow(card, row.at(-1)?.value ?? 0) : t.unfit(cardLabel(card));
  return turn.step === "give" ? t.give(asker) : t.play;
}

export const confirmLabel = ({ step }: Turn, { card, move }: Reading): string =>
  card && move ? text().buttons[step](cardLabel(card)) : text().confirm;

export function hintFor({ step }: Turn, card: Card | undefined): string {
  const { hints } = text();
  return step === "play" && card ? hints[isNumber(card) ? "number" : card] : hints[step];
}
