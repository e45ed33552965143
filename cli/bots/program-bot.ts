// The line protocol of `run:COMMAND`, which docs/authors/programs.md describes.
import type { Move } from "../../domain/terms.ts";
import type { GameView } from "../../functions/games/game-view.ts";
import { BotFault, type LoadedBot, moveMeantBy, type Position } from "./loaded-bot.ts";
import { type Program, quoted, startProgram, WHERE_LOGS_BELONG } from "./program.ts";

/** What a process gets on top for its first move, to compile itself or to load a model. */
const START_SECONDS = 30;

interface Run {
  program: Program;
  /** It has not been asked for a move yet. */
  isNew: boolean;
  /** How many events it has been sent, by game. */
  sent: Map<string, number>;
}

export function programBot(command: string, moveSeconds: number): LoadedBot {
  let current: Run | undefined;
  let hasFailed = false;

  function start(): Run {
    current ??= { program: startProgram(command), isNew: true, sent: new Map() };
    return current;
  }

  return {
    start,

    async move(turn) {
      const run = start();
      const { program, isNew, sent } = run;
      const { game, view, maxSeconds = Number.POSITIVE_INFINITY } = turn;
      const seed = Math.floor(turn.random() * 2 ** 32);
      const message = JSON.stringify({ type: "move", game, seed, view, events: unsent(run, turn) });
      sent.set(game, turn.events.length);
      const seconds = Math.min(moveSeconds + (isNew ? START_SECONDS : 0), maxSeconds);
      run.isNew = false;
      try {
        return await program.ask(message, seconds, (line) => moveIn(line, view));
      } catch (fault) {
        [current, hasFailed] = [undefined, true];
        await program.kill();
        throw fault;
      }
    },

    end(position) {
      // A program that keeps failing is not started again only to hear of an end.
      if (!current && hasFailed) return;
      const run = start();
      const { game, view } = position;
      run.program.tell(JSON.stringify({ type: "end", game, view, events: unsent(run, position) }));
      run.sent.delete(game);
    },

    close: async () => current?.program.close(),
  };
}

const unsent = ({ sent }: Run, { game, events }: Position) => events.slice(sent.get(game));

function moveIn(line: string, view: GameView): Move {
  const move = moveMeantBy(parsed(line), view);
  if (!move) throw new BotFault(`it printed ${quoted(line)}, which is not a move. ${WHERE_LOGS_BELONG}`);
  return move;
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
