// Runs one review away from the page's thread, so that the replay stays quick meanwhile.
import type { GameExport } from "../../../../domain/history/export.ts";
import { type Finding, findingsOf, ownMovesOf } from "../../../../domain/review/review.ts";
import type { Report } from "../../../base/use-worker.ts";

export interface ReviewRequest {
  document: GameExport;
  seat: number;
}

/** Null if the seat made no move of its own. */
export type ReviewResult = Finding[] | null;

const report = (state: Report<ReviewResult>) => postMessage(state);

addEventListener("message", ({ data: { document, seat } }: MessageEvent<ReviewRequest>) => {
  if (ownMovesOf(document.events, seat).length === 0) return report({ status: "done", result: null });
  findingsOf(document, seat, { onProgress: (done, total) => report({ status: "running", done, total }) })
    .then((result) => report({ status: "done", result }))
    // A rejected promise alone would never reach the page's error listener.
    .catch(reportError);
});
