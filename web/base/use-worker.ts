import { useEffect, useState } from "preact/hooks";

/** What a worker posts: its progress any number of times, and then its result. */
export type Report<Result> = { status: "running"; done: number; total: number } | { status: "done"; result: Result };

export type Work<Result> = Report<Result> | { status: "failed"; retry(): void };

const STARTING = { status: "running", done: 0, total: 0 } as const;

/** Posts `request` to a new worker, which ends with its work, when the request changes, or when the reader leaves. */
export function useWorker<Result>(start: () => Worker, request: unknown): Work<Result> {
  const [latest, setLatest] = useState<{ request: unknown; work: Work<Result> }>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    const worker = start();
    function update(work: Work<Result>) {
      setLatest({ request, work });
      if (work.status !== "running") worker.terminate();
    }
    update(STARTING);
    worker.addEventListener("message", ({ data }: MessageEvent<Report<Result>>) => update(data));
    worker.addEventListener("error", () => update({ status: "failed", retry: () => setAttempt(attempt + 1) }));
    worker.postMessage(request);
    return () => worker.terminate();
  }, [request, attempt]);
  // The effect runs only after a new request has been drawn, and the old result must not stand beside it.
  return latest && latest.request === request ? latest.work : STARTING;
}
