// Whether an answer was right, which the stored puzzle says at once, and why, which the analysis then finds.
import { useEffect, useRef } from "preact/hooks";
import { spelled } from "../../../domain/puzzle/stored-game.ts";
import { judgementOf } from "../../../domain/review/analyse.ts";
import { reasonFor } from "../../../domain/review/reason.ts";
import type { Move } from "../../../domain/terms.ts";
import type { Sight } from "../../../domain/views/sight.ts";
import { t } from "../../base/language.ts";
import { useAnalysis } from "../../parts/analysis/use-analysis.ts";
import { Why } from "../../parts/analysis/why.tsx";
import { WorkStatus } from "../../parts/analysis/work-status.tsx";

export function Verdict({ sight, answer, best }: { sight: Sight; answer: Move; best: Move }) {
  const isRight = spelled(answer) === spelled(best);
  const work = useAnalysis(sight);
  const analysis = work.status === "done" ? work.result : [];
  const better = judgementOf(best, analysis);
  const worse = isRight ? analysis.find((judged) => judged !== better) : judgementOf(answer, analysis);
  const { row, you, rules } = sight.view;

  // The answer was given down at the hand, from where a phone may not show this.
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (document.activeElement?.closest(".dock")) heading.current?.focus();
  }, []);

  const shares = () =>
    t(isRight ? "puzzle-shares-right" : "puzzle-shares-wrong", {
      best: Math.round((better?.share ?? 0) * 100),
      other: Math.round((worse?.share ?? 0) * 100),
    });
  return (
    <>
      <h3 ref={heading} tabIndex={-1} class={isRight ? "puzzle-right" : "failure"}>
        {t(isRight ? "puzzle-right" : "puzzle-wrong")}
      </h3>
      <WorkStatus work={work} failed={t("review-analysis-failed")} summaryOf={shares} />
      {better && worse && (
        <Why
          row={row}
          hand={you?.hand ?? []}
          played={worse.move}
          better={best}
          reason={reasonFor(better, worse, rules)}
          playedLabel={isRight ? t("puzzle-second-best") : undefined}
        />
      )}
    </>
  );
}
