import type { JudgedMove } from "../../../domain/review/analyse.ts";
import type { Sight } from "../../../domain/views/sight.ts";
import { useWorker, type Work } from "../../base/use-worker.ts";

const startWorker = () => new Worker(new URL("./analysis-worker.ts", import.meta.url));

/** Another object as `sight` starts the analysis anew. */
export const useAnalysis = (sight: Sight): Work<JudgedMove[]> => useWorker(startWorker, sight);
