// Why one move is better than another: the position, both moves, and the reason in a sentence.
import type { Reason } from "../../../domain/review/reason.ts";
import type { Card } from "../../../domain/rules/cards.ts";
import type { Move, Row } from "../../../domain/terms.ts";
import { t } from "../../base/language.ts";
import { Cards } from "../board/card.tsx";
import { sorted } from "../board/table.ts";
import { MovePicture } from "./move-picture.tsx";
import "./why.css";

interface Props {
  row: Row;
  hand: Card[];
  played: Move;
  better: Move;
  reason: Reason | null;
  /** Another heading for the worse move, if nobody has played it. */
  playedLabel?: string;
}

export const Why = ({ row, hand, played, better, reason, playedLabel = t("review-why-played") }: Props) => (
  <div class="why">
    <dl>
      <div class="why-cards why-row">
        <dt>{t("review-why-row")}</dt>
        <dd>{row.length > 0 ? <Cards cards={row} /> : t("review-why-empty")}</dd>
      </div>
      <div class="why-cards why-hand">
        <dt>{t("review-why-hand")}</dt>
        <dd>
          <Cards cards={sorted(hand)} />
        </dd>
      </div>
      <div class="why-played">
        <dt>{playedLabel}</dt>
        <dd>
          <MovePicture move={played} row={row} />
        </dd>
      </div>
      <div class="why-better">
        <dt>{t("review-why-better")}</dt>
        <dd>
          <MovePicture move={better} row={row} />
        </dd>
      </div>
    </dl>
    <p class="why-reason">{reasonInWords(reason)}</p>
  </div>
);

function reasonInWords(reason: Reason | null): string {
  if (!reason) return t("review-why-unclear");
  const { ending, better, worse, outOf, kept } = reason;
  const chances = t(`review-why-${ending}`, { better, worse, outOf });
  return kept ? `${chances} ${t(`review-why-keeps-${kept}`)}` : chances;
}
