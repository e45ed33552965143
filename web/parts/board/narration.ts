// Events in words, for the list of moves, for screen readers, and for a player who comes back.
import type { GameEvent } from "../../../client/index.ts";
import { barredFromOpening } from "../../../domain/rules/opening.ts";
import { listed, t } from "../../base/language.ts";
import { cardLabel } from "./card.tsx";
import { inRoles, nameAt } from "./names.ts";
import type { RoundResult, Table } from "./table.ts";

/** Who made a move in a player's place. */
export type Substitute = "bot" | "clock" | "orders" | "autoplay";

type Seats = Table["seats"];

/** "you, North and East": the reader comes first, under the word that this sentence has for them. */
function listOf(seats: Seats, those: number[], you: number | undefined, wordForYou: string): string {
  const others = those.filter((seat) => seat !== you).map((seat) => nameAt(seats, seat));
  return listed(others.length < those.length ? [wordForYou, ...others] : others);
}

/** Why a round ended, and who scored. */
export function roundInWords({ asker, helper, scorers }: RoundResult, seats: Seats, you?: number): string {
  const cause =
    helper === null
      ? t("narration-nobody-to-ask", inRoles(seats, { asker }, you))
      : t("narration-help-failed", inRoles(seats, { asker, helper }, you));
  const count = scorers.length;
  const role = count === 1 ? "only" : "scorers";
  const point = t("narration-point", {
    scorers: listOf(seats, scorers, you, t("narration-point-you")),
    count,
    reader: scorers.some((seat) => seat === you) ? role : "none",
  });
  return `${cause} ${point}`;
}

export function endInWords({ winners, seats }: Pick<Table, "winners" | "seats">, you?: number): string {
  const [first, second] = winners;
  if (first === undefined) return t("narration-abandoned");
  if (second === undefined) return t("narration-wins", inRoles(seats, { player: first }, you));
  return t("narration-shared-win", {
    winners: listOf(seats, winners, you, t("narration-shared-win-you")),
    reader: winners.some((seat) => seat === you) ? "winners" : "none",
  });
}

/** The table at which an event is told, and the events around it. */
type Setting = Pick<Table, "seats" | "rules"> & { events: GameEvent[] };

/** Whether some seats could not open. The round before has ended in the same command, so its end is among the events. */
function wereSeatsBarred(opening: GameEvent, { rules, events }: Setting): boolean {
  const endings = events.filter((event) => event.type === "roundEnded");
  const lastRound = endings.findLast(({ version }) => version < opening.version) ?? null;
  return barredFromOpening({ rules, lastRound }).length > 0;
}

/** Undefined for an event that is not worth a line, such as a draw. `you` is the reader's seat. */
export function narrate(event: GameEvent, setting: Setting, you?: number, substitute?: Substitute): string | undefined {
  const { seats } = setting;
  const about = (player: number) => inRoles(seats, { player }, you);

  /** A substitute takes the player's place in the sentence, which then no longer speaks to that player. */
  function moveBy<Other extends string = never>(player: number, others?: Record<Other, number>) {
    const roles = { player, ...others } as Record<"player" | Other, number>;
    if (!substitute) return inRoles(seats, roles, you);
    const named = inRoles(seats, roles, player === you ? undefined : you);
    return { ...named, player: t(`narration-substitute-${substitute}`, about(player)) };
  }

  switch (event.type) {
    case "roundDealt":
      return t("narration-dealt", { round: event.round });
    case "rowOpened": {
      const key = wereSeatsBarred(event, setting) ? "narration-opens-as-loser" : "narration-opens";
      return t(key, { ...about(event.seat), card: event.card });
    }
    case "numberPlayed":
      return t("narration-plays", { ...moveBy(event.seat), card: event.card });
    case "xPlayed":
      return t("narration-plays-x", { ...moveBy(event.seat), value: event.value });
    case "switchPlayed":
      return t("narration-switches", {
        ...moveBy(event.seat),
        card: cardLabel(event.card),
        taken: cardLabel(event.taken),
      });
    case "zapPlayed":
      return t("narration-zaps", { ...moveBy(event.seat), card: cardLabel(event.removed) });
    case "noPlayed":
      return t("narration-says-no", moveBy(event.seat));
    case "rowDiscarded":
      return t("narration-row-full");
    case "pileReshuffled":
      return t("narration-reshuffled");
    case "turnSkipped":
      return t("narration-skipped", about(event.seat));
    case "helpAsked":
      return t("narration-asks", inRoles(seats, { asker: event.asker, helper: event.helper }, you));
    case "cardGiven": {
      const roles = moveBy(event.helper, { receiver: event.asker });
      return event.card
        ? t("narration-gives", { ...roles, card: cardLabel(event.card) })
        : t("narration-gives-unseen", roles);
    }
    case "cardGivenBack": {
      const roles = moveBy(event.asker, { receiver: event.helper });
      return event.card
        ? t("narration-gives-back", { ...roles, card: cardLabel(event.card) })
        : t("narration-gives-back-unseen", roles);
    }
    case "roundEnded":
      return roundInWords(event, seats, you);
    case "gameEnded":
      return endInWords({ winners: event.winners, seats }, you);
    case "timeGiven":
      return t("narration-more-time", inRoles(seats, { player: event.by, receiver: event.seat }, you));
    case "clockExpired":
      return t("narration-time-is-up", about(event.seat));
    case "botStoodIn":
      return t("narration-bot-stands-in", about(event.seat));
    case "playerReturned":
      return t("narration-returned", about(event.seat));
    case "playerResigned": {
      const isLast = setting.events.find(({ version }) => version === event.version + 1)?.type === "gameAbandoned";
      return t(isLast ? "narration-resigned-last" : "narration-resigned", about(event.seat));
    }
    case "gameAbandoned":
      return t("narration-abandoned");
    case "gameForked":
      return t("narration-forked");
    default:
      return undefined;
  }
}
