// A worker thread that answers questions. It starts on first use, and again if it has died.
import { Worker } from "node:worker_threads";

/** Each is an entry point in scripts/build.ts. */
type Entry = "arena" | "think";

function spawn(entry: Entry): Worker {
  // In dist/, every file that can hold this code lies one folder below the top.
  if (!import.meta.url.endsWith(".ts")) return new Worker(new URL(`../cli/threads/${entry}.js`, import.meta.url));
  // From source, the thread must register the TypeScript loader for itself. The package never needs it.
  const [loader, source] = ["tsx/esm/api", new URL(`${entry}.ts`, import.meta.url).href].map((name) =>
    JSON.stringify(name),
  );
  return new Worker(`import(${loader}).then((tsx) => (tsx.register(), import(${source})))`, {
    eval: true,
    execArgv: [],
  });
}

/** The entry must answer every message once, and in order. */
export function createThread<Question, Answer>(entry: Entry) {
  let current: ReturnType<typeof start> | undefined;

  function start() {
    const worker = spawn(entry);
    const waiting: { resolve(answer: Answer): void; reject(error: unknown): void }[] = [];
    let fault: unknown;
    worker.on("message", (answer: Answer) => {
      waiting.shift()?.resolve(answer);
      if (waiting.length === 0) worker.unref();
    });
    worker.on("error", (error) => {
      fault = error;
    });
    worker.on("exit", (code) => {
      current = undefined;
      for (const { reject } of waiting) reject(fault ?? new Error(`The ${entry} thread ended with code ${code}`));
    });
    return { worker, waiting };
  }

  return {
    ask: (question: Question) =>
      new Promise<Answer>((resolve, reject) => {
        current ??= start();
        current.worker.postMessage(question);
        current.waiting.push({ resolve, reject });
        // Only an answer that is owed keeps the process alive.
        current.worker.ref();
      }),

    async stop(): Promise<void> {
      await current?.worker.terminate();
    },
  };
}
