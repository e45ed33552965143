// Analyses one position away from the page's thread.
import { analyseWith, type JudgedMove } from "../../../domain/review/analyse.ts";
import type { Sight } from "../../../domain/views/sight.ts";
import type { Report } from "../../base/use-worker.ts";

const report = (state: Report<JudgedMove[]>) => postMessage(state);

addEventListener("message", ({ data }: MessageEvent<Sight>) => {
  const result = analyseWith(data, { onProgress: (done, total) => report({ status: "running", done, total }) });
  report({ status: "done", result });
});
