import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Card, Seat } from "../../../client/index.ts";
import { helperOf } from "../../../domain/table/seats.ts";
import { t } from "../../base/language.ts";
import { RecordLink } from "../people/record-link.tsx";
import { Avatar, colourAt } from "./avatar.tsx";
import { CardBack, Cards } from "./card.tsx";
import { nameAt } from "./names.ts";
import { type RoundResult, sorted, type Table } from "./table.ts";
import "./seat.css";

/** A higher goal is written as a number. */
const MOST_STARS = 5;

/** Whether the seats' ids are those of this site's players. In a file or a game on this device they are not. */
export const HasSitePlayers = createContext(false);

interface Props {
  game: Table;
  seat: number;
  hand?: Card[];
  ending?: RoundResult;
  remark?: string;
}

export function SeatPlate({ game, seat, hand, ending, remark }: Props) {
  const hasSitePlayers = useContext(HasSitePlayers);
  const occupant = game.seats[seat];
  if (!occupant) return null;
  const { no, bot, resigned, standIn, away, handSize } = occupant;
  const isOnTurn = game.turn?.seat === seat;
  const isOwn = game.you?.seat === seat;
  const isWinner = game.winners.includes(seat);
  const isCalling = game.help?.asker === seat && (game.turn?.step ?? "give") === "give";
  // The reader's own absence is told by a notice on every screen.
  const presence = away && !isOwn ? t("board-seat-away") : bot && t(`board-bot-level-${bot}`);
  const note = resigned ? t("board-seat-resigned") : standIn ? t("board-seat-stand-in") : presence;
  return (
    <div class={`seat${isOnTurn ? " on-turn" : ""}`} style={{ "--seat": colourAt(game.seats, seat) }}>
      <span class="seat-face" data-place={`seat-${seat}`}>
        <Avatar seats={game.seats} seat={seat} />
        {!isOwn && !hand && (
          <span class="seat-fan">
            {Array.from({ length: handSize }, (_, index) => (
              <CardBack key={index} />
            ))}
          </span>
        )}
      </span>
      <span class="seat-name" translate={false}>
        <RecordLink playerId={hasSitePlayers ? occupant.playerId : null}>{nameAt(game.seats, seat)}</RecordLink>
      </span>
      {isOnTurn && <span class="unseen">{t("board-seat-on-turn")}</span>}
      <span class="seat-facts">
        <Score occupant={occupant} goal={game.rules.pointsToWin} />
        {note && <span class="seat-note">{note}</span>}
      </span>
      {game.you && !isOwn && game.status === "playing" && <Bond game={game} own={game.you.seat} seat={seat} />}
      {hand && !isOwn && <Cards cards={sorted(hand)} />}
      <span class="seat-signs">
        {no && !isWinner && <span class="badge no">No!</span>}
        {isCalling && <span class="badge shout">{t("board-seat-asker")}</span>}
        {isWinner ? (
          <span class="badge">★ {t("board-seat-winner")}</span>
        ) : (
          ending?.scorers.includes(seat) && <span class="badge gain">+1</span>
        )}
      </span>
      {remark && (
        <bdi key={remark} translate={false} class={`remark${[...remark].length > 2 ? "" : " reaction"}`}>
          {remark}
        </bdi>
      )}
    </div>
  );
}

/** A seat that has resigned still gets points, but has no goal. */
function Score({ occupant: { seat, score, resigned }, goal }: { occupant: Seat; goal: number }) {
  const place = { class: "seat-score", "data-place": `score-${seat}` };
  if (resigned) return <s {...place}>★ {score}</s>;
  return (
    <span {...place} role="img" aria-label={t("board-seat-score", { score, goal })}>
      {goal > MOST_STARS ? `★ ${score}/${goal}` : "★".repeat(score).padEnd(goal, "☆")}
    </span>
  );
}

/** Whether the reader and this seat would have to help each other, as the table stands. */
function Bond({ game, own, seat }: { game: Table; own: number; seat: number }) {
  const helpsYou = helperOf(game, own) === seat;
  const youHelp = helperOf(game, seat) === own && !game.seats[seat]?.no;
  return (
    <span class="seat-bond">
      {helpsYou && <span class="helps-you">{t("board-seat-helps-you")}</span>}
      {youHelp && <span>{t("board-seat-you-help")}</span>}
    </span>
  );
}
