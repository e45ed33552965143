import { t } from "../../base/language.ts";
import type { Work } from "../../base/use-worker.ts";
import "./work-status.css";

interface Props<Result> {
  work: Work<Result>;
  failed: string;
  summaryOf(result: Result): string;
}

/** A search's progress, its failure with a way to try again, or what it has found, in one line that is read out. */
export function WorkStatus<Result>({ work, failed, summaryOf }: Props<Result>) {
  return (
    <>
      <p role="status" class={work.status === "failed" ? "failure" : undefined}>
        {work.status === "running" && t("review-running")}
        {work.status === "failed" && failed}
        {work.status === "done" && summaryOf(work.result)}
      </p>
      {work.status === "running" && (
        <progress class="work-progress" aria-label={t("review-running")} value={work.done} max={work.total || 1} />
      )}
      {work.status === "failed" && (
        <button type="button" onClick={work.retry}>
          {t("review-retry")}
        </button>
      )}
    </>
  );
}
