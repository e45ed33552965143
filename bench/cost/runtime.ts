// Stands in for Lambda's runtime, inside the bundle: answers each message with the handler's result, time and logs.
import { randomUUID } from "node:crypto";
import type { Context } from "aws-lambda";
import { LRUCache } from "lru-cache";

export interface Invocation<Event> {
  event: Event;
  /** Empty the caches first, as on an instance that has been busy with other games. */
  isCold: boolean;
}

export interface Outcome<Result> {
  result: Result;
  ms: number;
  logLines: string[];
}

export function run<Event, Result>(handler: (event: Event, context: Context) => Promise<Result>): void {
  // A new process would have empty caches too, but its times would be those of code not yet compiled.
  const caches = new Set<{ clear(): void }>();
  const { set } = LRUCache.prototype;
  LRUCache.prototype.set = function (...args) {
    caches.add(this);
    return set.apply(this, args);
  };
  const logLines: string[] = [];
  process.stdout.write = (line) => logLines.push(String(line)) > 0;

  process.on("message", async ({ event, isCold }: Invocation<Event>) => {
    if (isCold) for (const cache of caches) cache.clear();
    const began = performance.now();
    const result = await handler(event, { awsRequestId: randomUUID() } as Context);
    process.send?.({ result, ms: performance.now() - began, logLines: logLines.splice(0) } satisfies Outcome<Result>);
  });
  process.on("disconnect", () => process.exit());
}
