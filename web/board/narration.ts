// Events in words, for the list of moves, for screen readers, and for a player who comes back.
import type { GameEvent } from "../../client/index.ts";
import { listed, words } from "../shell/language.ts";
import { cardLabel } from "./card.tsx";
import { does, named, type Person, personAt, verb } from "./person.ts";
import type { RoundResult, Table } from "./table.ts";

/** Who made a move in a player's place. */
export type Substitute = "bot" | "clock" | "orders";

const text = words(
  {
    bot: (who: Person) => (who.isYou ? "Your bot" : `${who.opening}'s bot`),
    clock: (who: Person) => (who.isYou ? "Your clock" : `${who.opening}'s clock`),
    orders: (_who: Person) => "Your standing order",
    round: (round: number) => `Round ${round} is dealt.`,
    opens: (who: Person, card: string) => `${does(who, "opens", "open")} with ${card}.`,
    plays: (who: Person, card: string) => `${does(who, "plays", "play")} ${card}.`,
    playsX: (who: Person, value: number) => `${does(who, "lays", "lay")} an X as ${value}.`,
    switches: (who: Person, card: string, taken: string) => `${does(who, "swaps", "swap")} ${card} for ${taken}.`,
    zaps: (who: Person, card: string) => `${does(who, "zaps", "zap")} the ${card}.`,
    saysNo: (who: Person) => `${does(who, "says", "say")} No!`,
    rowFull: "The row is full, and is cleared.",
    reshuffled: "The discards become the new pile.",
    skipped: (who: Person) => `${does(who, "is", "are")} skipped.`,
    asks: (asker: Person, helper: Person) =>
      `${asker.opening} cannot play, and ${verb(asker, "asks", "ask")} ${helper.object} for help.`,
    gives: (from: Person, to: Person, card = "a card") => `${does(from, "gives", "give")} ${card} to ${to.object}.`,
    givesBack: (from: Person, to: Person, card = "a card") =>
      `${does(from, "gives", "give")} ${card} back to ${to.object}.`,
    failed: (asker: Person, helper: Person) => `${helper.opening} had no card that ${asker.subject} could play.`,
    nobody: (asker: Person) => `${asker.opening} needed help, but everyone had said No!`,
    point: (scorers: string) => `A point for ${scorers}.`,
    wins: (who: Person) => `${does(who, "wins", "win")}!`,
    share: (winners: string) => `${winners} share the win!`,
    moreTime: (by: Person, who: Person) => `${does(by, "gives", "give")} ${who.dative} more time.`,
    expired: (who: Person) => `Time is up for ${who.object}, so a random move is made.`,
    stoodIn: (who: Person) => `A bot stands in for ${who.object}.`,
    returned: (who: Person) => `${does(who, "is", "are")} back.`,
    resigned: (who: Person) => `${does(who, "resigns", "resign")}. A bot plays on, but that seat cannot win.`,
    abandoned: "The game was abandoned.",
    forked: "A practice game goes on from here.",
  },
  {
    bot: (who) => (who.isYou ? "Dein Bot" : `Der Bot von ${who.dative}`),
    clock: (who) => (who.isYou ? "Deine Uhr" : `Die Uhr von ${who.dative}`),
    orders: () => "Dein Dauerauftrag",
    round: (round) => `Runde ${round} wird ausgeteilt.`,
    opens: (who, card) => `${does(who, "eröffnet", "eröffnest")} mit ${card}.`,
    plays: (who, card) => `${does(who, "spielt", "spielst")} ${card}.`,
    playsX: (who, value) => `${does(who, "legt", "legst")} ein X als ${value}.`,
    switches: (who, card, taken) => `${does(who, "tauscht", "tauschst")} ${card} gegen ${taken}.`,
    zaps: (who, card) => `${does(who, "zappt", "zappst")} ${card} weg.`,
    saysNo: (who) => `${does(who, "sagt", "sagst")} No!`,
    rowFull: "Die Reihe ist voll und wird abgeräumt.",
    reshuffled: "Die Ablage wird zum neuen Stapel.",
    skipped: (who) => `${does(who, "wird", "wirst")} übersprungen.`,
    asks: (asker, helper) =>
      `${does(asker, "kann", "kannst")} nicht legen und ${verb(asker, "bittet", "bittest")} ${helper.object} um Hilfe.`,
    gives: (from, to, card = "eine Karte") => `${does(from, "gibt", "gibst")} ${card} an ${to.object}.`,
    givesBack: (from, to, card = "eine Karte") => `${does(from, "gibt", "gibst")} ${card} an ${to.object} zurück.`,
    failed: (asker, helper) => `${does(helper, "hatte", "hattest")} keine passende Karte für ${asker.object}.`,
    nobody: (asker) => `${does(asker, "brauchte", "brauchtest")} Hilfe, aber alle hatten No! gesagt.`,
    point: (scorers) => `Ein Punkt für ${scorers}.`,
    wins: (who) => `${does(who, "gewinnt", "gewinnst")}!`,
    share: (winners) => `Gemeinsamer Sieg für ${winners}!`,
    moreTime: (by, who) => `${does(by, "gibt", "gibst")} ${who.dative} mehr Zeit.`,
    expired: (who) => `Die Zeit ist um für ${who.object}, es wird zufällig gezogen.`,
    stoodIn: (who) => `Ein Bot springt für ${who.object} ein.`,
    returned: (who) => `${does(who, "ist", "bist")} zurück.`,
    resigned: (who) => `${does(who, "gibt", "gibst")} auf. Ein Bot spielt weiter, aber der Platz kann nicht gewinnen.`,
    abandoned: "Die Partie wurde abgebrochen.",
    forked: "Ab hier läuft eine Übungspartie.",
  },
);

type Seats = Table["seats"];

/** "you, North and East": the reader comes first. */
function listOf(seats: Seats, those: number[], you: number | undefined): string {
  const people = those.map((seat) => personAt(seats, seat, you));
  return listed(people.sort((a, b) => Number(b.isYou) - Number(a.isYou)).map(({ object }) => object));
}

/** Why a round ended, and who scored. */
export function roundInWords({ asker, helper, scorers }: RoundResult, seats: Seats, you?: number): string {
  const t = text();
  const who = (seat: number) => personAt(seats, seat, you);
  const cause = helper === null ? t.nobody(who(asker)) : t.failed(who(asker), who(helper));
  return `${cause} ${t.point(listOf(seats, scorers, you))}`;
}

export function endInWords({ winners, seats }: Pick<Table, "winners" | "seats">, you?: number): string {
  const t = text();
  const [first, second] = winners;
  if (first === undefined) return t.abandoned;
  if (second === undefined) return t.wins(personAt(seats, first, you));
  const sentence = t.share(listOf(seats, winners, you));
  return you !== undefined && winners.includes(you) ? sentence.replace(/^y/, "Y") : sentence;
}

/** Undefined for an event that is not worth a line, such as a draw. `you` is the reader's seat. */
export function narrate(event: GameEvent, seats: Seats, you?: number, substitute?: Substitute): string | undefined {
  const t = text();
  const who = (seat: number) => personAt(seats, seat, you);
  const mover = (seat: number) => (substitute ? named(t[substitute](who(seat))) : who(seat));
  switch (event.type) {
    case "roundDealt":
      return t.round(event.round);
    case "rowOpened":
      return t.opens(who(event.seat), event.card);
    case "numberPlayed":
      return t.plays(mover(event.seat), event.card);
    case "xPlayed":
      return t.playsX(mover(event.seat), event.value);
    case "switchPlayed":
      return t.switches(mover(event.seat), cardLabel(event.card), cardLabel(event.taken));
    case "zapPlayed":
      return t.zaps(mover(event.seat), cardLabel(event.removed));
    case "noPlayed":
      return t.saysNo(mover(event.seat));
    case "rowDiscarded":
      return t.rowFull;
    case "pileReshuffled":
      return t.reshuffled;
    case "turnSkipped":
      return t.skipped(who(event.seat));
    case "helpAsked":
      return t.asks(who(event.asker), who(event.helper));
    case "cardGiven":
      return t.gives(mover(event.helper), who(event.asker), event.card && cardLabel(event.card));
    case "cardGivenBack":
      return t.givesBack(mover(event.asker), who(event.helper), event.card && cardLabel(event.card));
    case "roundEnded":
      return roundInWords(event, seats, you);
    case "gameEnded":
      return endInWords({ winners: event.winners, seats }, you);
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
