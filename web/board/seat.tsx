import type { Card } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { CardBack, Cards } from "./card.tsx";
import { botLevels, nameAt } from "./names.ts";
import type { Table } from "./table.ts";

const text = words(
  {
    score: (score: number, goal: number) => `${score} of ${goal} points`,
    onTurn: "on turn",
    asker: "Help!",
    helper: "helps",
    resigned: "resigned",
    standIn: "away",
    winner: "Winner",
  },
  {
    score: (score, goal) => `${score} von ${goal} Punkten`,
    onTurn: "am Zug",
    asker: "Hilfe!",
    helper: "hilft",
    resigned: "aufgegeben",
    standIn: "abwesend",
    winner: "Sieg",
  },
);

export function SeatPlate({ game, seat, hand }: { game: Table; seat: number; hand?: Card[] }) {
  const t = text();
  const occupant = game.seats[seat];
  if (!occupant) return null;
  const { score, no, bot, resigned, standIn, handSize } = occupant;
  const isOnTurn = game.turn?.seat === seat;
  const isOwn = game.you?.seat === seat;
  const note = resigned ? t.resigned : standIn ? t.standIn : bot && botLevels()[bot];
  return (
    <div class={`seat${isOnTurn ? " on-turn" : ""}`}>
      <span class="seat-name">
        {isOnTurn && (
          <span role="img" aria-label={t.onTurn}>
            ▸{" "}
          </span>
        )}
        {nameAt(game.seats, seat)}
      </span>
      <span class="seat-facts">
        <span role="img" aria-label={t.score(score, game.rules.pointsToWin)}>
          ★ {score}/{game.rules.pointsToWin}
        </span>
        {note && <span class="seat-note">{note}</span>}
      </span>
      {!isOwn && (
        <span class="seat-hand">
          {hand ? <Cards cards={hand} /> : Array.from({ length: handSize }, (_, index) => <CardBack key={index} />)}
        </span>
      )}
      <span class="seat-signs">
        {no && <span class="badge no">No!</span>}
        {game.help?.asker === seat && <span class="badge call">{t.asker}</span>}
        {game.help?.helper === seat && <span class="badge call">{t.helper}</span>}
        {game.winners.includes(seat) && <span class="badge call">★ {t.winner}</span>}
      </span>
    </div>
  );
}
