// The arena's threads. A game waits for the first that is free.
import type { Answer, Question } from "../threads/arena.ts";
import { createThread } from "../threads/thread.ts";
import type { Match } from "./match.ts";

type Thread = ReturnType<typeof createThread<Question, Answer>>;

export function createPool(size: number) {
  const threads = Array.from({ length: size }, (): Thread => createThread("arena"));
  const idle = [...threads];
  const waiting: ((thread: Thread) => void)[] = [];

  return {
    async play(match: Match): Promise<Answer> {
      const thread = idle.pop() ?? (await new Promise<Thread>((take) => waiting.push(take)));
      const answer = await thread
        .ask(match)
        .catch((error: unknown): Answer => ({ culprit: undefined, isLoading: false, cause: String(error) }));
      // Outside a league this ends the run, so the thread takes no other game. In a league it starts afresh.
      if ("cause" in answer) {
        await thread.stop();
        if (!match.isLeague) return answer;
      }
      const next = waiting.shift();
      if (next) next(thread);
      else idle.push(thread);
      return answer;
    },

    /** Lets the programs of idle threads see the end of their input. Those in the middle of a game are cut off. */
    async close(): Promise<void> {
      waiting.length = 0;
      await Promise.allSettled(idle.map((thread) => thread.ask("close")));
      await Promise.all(threads.map((thread) => thread.stop()));
    },
  };
}
