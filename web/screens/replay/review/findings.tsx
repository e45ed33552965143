// The review of one seat: its progress, and then its mistakes.
import { useMemo } from "preact/hooks";
import type { Position } from "../../../../domain/game.ts";
import { type GameExport, namesOf } from "../../../../domain/history/export.ts";
import type { Finding } from "../../../../domain/review/review.ts";
import { seatAt } from "../../../../domain/table/seats.ts";
import { view } from "../../../../domain/views/view.ts";
import { prefersStillness } from "../../../base/attention.ts";
import { t } from "../../../base/language.ts";
import { useWorker } from "../../../base/use-worker.ts";
import { Why } from "../../../parts/analysis/why.tsx";
import { WorkStatus } from "../../../parts/analysis/work-status.tsx";
import { PlayOn } from "../play-on.tsx";
import type { Source, Viewpoint } from "../use-viewpoint.ts";
import type { ReviewRequest, ReviewResult } from "./review-worker.ts";

/** The replay that a review stands in. */
export interface Replay {
  document: GameExport;
  steps: Position[];
  viewpoint: Viewpoint;
  source?: Source;
}

const startWorker = () => new Worker(new URL("./review-worker.ts", import.meta.url));

const summaryOf = (findings: ReviewResult) =>
  findings ? t("review-findings-found", { count: findings.length }) : t("review-findings-no-moves");

export function Findings({ replay, seat }: { replay: Replay; seat: number }) {
  const request = useMemo((): ReviewRequest => ({ document: replay.document, seat }), [replay.document, seat]);
  const work = useWorker<ReviewResult>(startWorker, request);
  const findings = (work.status === "done" && work.result) || [];
  return (
    <>
      <WorkStatus work={work} failed={t("review-findings-failed")} summaryOf={summaryOf} />
      {findings.length > 0 && (
        <ol class="review-mistakes plain">
          {findings.map((finding) => (
            <FindingItem key={finding.mistake.move} replay={replay} seat={seat} {...finding} />
          ))}
        </ol>
      )}
    </>
  );
}

function FindingItem({ replay, seat, mistake, reason }: Finding & { replay: Replay; seat: number }) {
  const { steps, viewpoint, source } = replay;
  // A deal or more time is a step but no move, so several steps can have the same count of moves.
  const step = steps.findLastIndex(({ game }) => game.moves === mistake.move);
  const game = steps[step]?.game;
  if (!game) return null;
  const isShown = steps[viewpoint.move]?.game === game;

  function show() {
    viewpoint.goTo(step);
    viewpoint.lookAs(seat);
    document
      .querySelector(".board")
      ?.scrollIntoView({ block: "nearest", behavior: prefersStillness() ? "auto" : "smooth" });
  }

  return (
    <li class="review-mistake" aria-current={isShown || undefined}>
      <h3>{t("review-findings-cost", { round: game.round, points: Math.round(mistake.loss * 100) })}</h3>
      <Why
        row={game.row}
        hand={seatAt(game, seat).hand}
        played={mistake.played}
        better={mistake.better}
        reason={reason}
      />
      <button type="button" onClick={show}>
        {t("review-findings-show")}
      </button>
      <PlayOn
        table={view(game, seat, namesOf(replay.document))}
        document={replay.document}
        source={source}
        link={viewpoint.link}
      />
    </li>
  );
}
