// A site has many games waiting at once, and a bot takes one at a time. This decides which, and when.
import { setImmediate, setTimeout } from "node:timers/promises";
import type { Move } from "../../domain/terms.ts";
import { atMost } from "../bots/at-most.ts";
import { BotFault, type LoadedBot, type Position } from "../bots/loaded-bot.ts";

const PAUSE_SECONDS = { first: 1, longest: 60 };

/** With less time than this, no program could be blamed for its silence. */
const LEAST_MOVE_SECONDS = 0.1;

/** The turn's clock has run out before the bot was asked. */
export class TooLate extends Error {}

interface Surroundings {
  /** The site's time. */
  now(): number;
  moveSeconds: number;
  /** Once it aborts, the bot is asked nothing more. */
  signal: AbortSignal;
  /** `pauseSeconds` is how long it will be until a program is started again. */
  onFault(fault: BotFault, position: Position, pauseSeconds: number | undefined): void;
}

interface Task {
  position: Position;
  run(): unknown;
}

/** A game that is over has none, and so goes first. */
const deadlineOf = ({ view }: Position): number => (view.turn ? Date.parse(view.turn.deadline) : 0);

export function queueTurns(bot: LoadedBot, { now, moveSeconds, signal, onFault }: Surroundings) {
  const tasks: Task[] = [];
  /** The games in which the bot's last answer was a fault. They go last, so that one of them cannot starve the rest. */
  const troubled = new Set<string>();
  let faultsInARow = 0;
  let isWorking = false;

  const isTroubled = ({ position }: Task) => Number(troubled.has(position.game));
  const byUrgency = (a: Task, b: Task) =>
    isTroubled(a) - isTroubled(b) || deadlineOf(a.position) - deadlineOf(b.position);

  async function add(task: Task): Promise<void> {
    tasks.push(task);
    if (isWorking) return;
    isWorking = true;
    while (tasks.length > 0) {
      // A bot that thinks in this thread would otherwise keep the news of more urgent games out.
      await setImmediate();
      if (signal.aborted) return;
      const work = tasks.sort(byUrgency).shift()?.run();
      // A module cannot be stopped, but the other games need not wait for it.
      await (bot.isModule ? atMost(moveSeconds * 1000, work) : work);
    }
    isWorking = false;
  }

  async function ask(position: Position): Promise<Move> {
    const leftMs = deadlineOf(position) - now();
    const maxSeconds = leftMs / 2 / 1000;
    if (maxSeconds < LEAST_MOVE_SECONDS) throw new TooLate();
    const move = await atMost(leftMs, bot.move({ ...position, random: Math.random, maxSeconds }));
    if (!move) throw new BotFault("it did not answer before its clock ran out");
    faultsInARow = 0;
    troubled.delete(position.game);
    return move;
  }

  async function recover(fault: BotFault, position: Position): Promise<void> {
    troubled.add(position.game);
    const seconds = bot.start && Math.min(PAUSE_SECONDS.first * 2 ** faultsInARow++, PAUSE_SECONDS.longest);
    onFault(fault, position, seconds);
    if (seconds) await setTimeout(seconds * 1000, undefined, { ref: false });
    if (!signal.aborted) bot.start?.();
  }

  return {
    move: (position: Position) =>
      new Promise<Move>((resolve, reject) => {
        async function onError(error: unknown): Promise<void> {
          reject(error);
          if (error instanceof BotFault && !signal.aborted) await recover(error, position);
        }
        add({ position, run: () => ask(position).then(resolve, onError) });
      }),

    end(position: Position): void {
      troubled.delete(position.game);
      add({ position, run: () => bot.end?.(position) });
    },
  };
}
