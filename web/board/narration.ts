// Events in words, for the log, for screen readers, and for a player who comes back.
import type { GameEvent } from "../../client/index.ts";
import { listed, words } from "../shell/language.ts";
import { cardLabel } from "./card.tsx";
import { nameAt } from "./names.ts";
import type { Table } from "./table.ts";

type Who = string;

const text = words(
  {
    round: (round: number) => `Round ${round} is dealt.`,
    opens: (who: Who, card: string) => `${who} opens with ${card}.`,
    plays: (who: Who, card: string) => `${who} plays ${card}.`,
    playsX: (who: Who, value: number) => `${who} lays an X as ${value}.`,
    switches: (who: Who, card: string, taken: string) => `${who} switches ${card} in, and takes ${taken}.`,
    zaps: (who: Who, card: string) => `${who} zaps the ${card}.`,
    saysNo: (who: Who) => `${who} says No!`,
    rowFull: "The row is full, and is cleared.",
    reshuffled: "The discards become the new pile.",
    skipped: (who: Who) => `${who} is skipped.`,
    asks: (asker: Who, helper: Who) => `${asker} cannot play, and asks ${helper} for help.`,
    gives: (from: Who, to: Who, card = "a card") => `${from} gives ${card} to ${to}.`,
    givesBack: (from: Who, to: Who, card = "a card") => `${from} gives ${card} back to ${to}.`,
    failed: (asker: Who, helper: Who) => `${helper} had no card that ${asker} could play.`,
    nobody: (asker: Who) => `${asker} needed help, but everyone had said No!`,
    point: (scorers: string) => `A point for ${scorers}.`,
    won: (winners: string, count: number) => `${winners} ${count > 1 ? "share the win" : "wins"}!`,
    moreTime: (by: Who, who: Who) => `${by} gives ${who} more time.`,
    expired: (who: Who) => `Time is up for ${who}, so a random move is made.`,
    stoodIn: (who: Who) => `A bot stands in for ${who}.`,
    returned: (who: Who) => `${who} is back.`,
    resigned: (who: Who) => `${who} resigns. A bot plays on.`,
    abandoned: "The game was abandoned.",
    forked: "A practice game goes on from here.",
  },
  {
    round: (round) => `Runde ${round} wird ausgeteilt.`,
    opens: (who, card) => `${who} eröffnet mit ${card}.`,
    plays: (who, card) => `${who} spielt ${card}.`,
    playsX: (who, value) => `${who} legt ein X als ${value}.`,
    switches: (who, card, taken) => `${who} tauscht ${card} ein und nimmt ${taken}.`,
    zaps: (who, card) => `${who} zappt ${card} weg.`,
    saysNo: (who) => `${who} sagt No!`,
    rowFull: "Die Reihe ist voll und wird abgeräumt.",
    reshuffled: "Die Ablage wird zum neuen Stapel.",
    skipped: (who) => `${who} wird übersprungen.`,
    asks: (asker, helper) => `${asker} kann nicht legen und bittet ${helper} um Hilfe.`,
    gives: (from, to, card = "eine Karte") => `${from} gibt ${card} an ${to}.`,
    givesBack: (from, to, card = "eine Karte") => `${from} gibt ${card} an ${to} zurück.`,
    failed: (asker, helper) => `${helper} hatte keine Karte, die ${asker} legen konnte.`,
    nobody: (asker) => `${asker} brauchte Hilfe, aber alle hatten No! gesagt.`,
    point: (scorers) => `Ein Punkt für ${scorers}.`,
    won: (winners, count) => `${winners} ${count > 1 ? "gewinnen gemeinsam" : "gewinnt"}!`,
    moreTime: (by, who) => `${by} gibt ${who} mehr Zeit.`,
    expired: (who) => `Die Zeit von ${who} ist um, es wird zufällig gezogen.`,
    stoodIn: (who) => `Ein Bot springt für ${who} ein.`,
    returned: (who) => `${who} ist zurück.`,
    resigned: (who) => `${who} gibt auf. Ein Bot spielt weiter.`,
    abandoned: "Die Partie wurde abgebrochen.",
    forked: "Ab hier läuft eine Übungspartie.",
  },
);

type Seats = Table["seats"];

/** Why a round ended, and who scored. */
export function roundInWords({ asker, helper, scorers }: NonNullable<Table["lastRound"]>, seats: Seats): string {
  const t = text();
  const cause =
    helper === null ? t.nobody(nameAt(seats, asker)) : t.failed(nameAt(seats, asker), nameAt(seats, helper));
  return `${cause} ${t.point(listed(scorers.map((seat) => nameAt(seats, seat))))}`;
}

export function endInWords({ winners, seats }: Pick<Table, "winners" | "seats">): string {
  const names = listed(winners.map((seat) => nameAt(seats, seat)));
  return winners.length > 0 ? text().won(names, winners.length) : text().abandoned;
}

/** Undefined for an event that is not worth a line, such as a draw. */
export function narrate(event: GameEvent, seats: Seats): string | undefined {
  const t = text();
  const who = (seat: number) => nameAt(seats, seat);
  switch (event.type) {
    case "roundDealt":
      return t.round(event.round);
    case "rowOpened":
      return t.opens(who(event.seat), event.card);
    case "numberPlayed":
      return t.plays(who(event.seat), event.card);
    case "xPlayed":
      return t.playsX(who(event.seat), event.value);
    case "switchPlayed":
      return t.switches(who(event.seat), cardLabel(event.card), cardLabel(event.taken));
    case "zapPlayed":
      return t.zaps(who(event.seat), cardLabel(event.removed));
    case "noPlayed":
      return t.saysNo(who(event.seat));
    case "rowDiscarded":
      return t.rowFull;
    case "pileReshuffled":
      return t.reshuffled;
    case "turnSkipped":
      return t.skipped(who(event.seat));
    case "helpAsked":
      return t.asks(who(event.asker), who(event.helper));
    case "cardGiven":
      return t.gives(who(event.helper), who(event.asker), event.card && cardLabel(event.card));
    case "cardGivenBack":
      return t.givesBack(who(event.asker), who(event.helper), event.card && cardLabel(event.card));
    case "roundEnded":
      return roundInWords(event, seats);
    case "gameEnded":
      return endInWords({ winners: event.winners, seats });
    case "timeGiven":
      return t.moreTime(who(event.by), who(event.seat));
    case "clockExpired":
      return t.expired(who(event.seat));
    case "botStoodIn":
      return t.stoodIn(who(event.seat));
    case "playerReturned":
      return t.returned(who(event.seat));
    case "playerResigned":
      return t.resigned(who(event.seat));
    case "gameAbandoned":
      return t.abandoned;
    case "gameForked":
      return t.forked;
    default:
      return undefined;
  }
}
