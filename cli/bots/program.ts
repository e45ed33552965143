// One run of a program that answers a line with a line. Its first fault ends it.
import split from "split2";
import { counted } from "../io/print.ts";
import { atMost } from "./at-most.ts";
import { BotFault, NoProcess } from "./loaded-bot.ts";
import { startShell } from "./shell.ts";

const MAX_LINE_LENGTH = 65_536;
/** Once its input is closed, a program has this long to save what it has learnt. */
const FAREWELL_MS = 5000;
/** A process that has left the group may hold the pipes open for ever. */
const LAST_OUTPUT_MS = 1000;
const LAST_WORDS = { characters: 1000, lines: 5 };

export const WHERE_LOGS_BELONG = "Logs belong on standard error";

export const quoted = (line: string): string => `"${line.length > 200 ? `${line.slice(0, 200)}…` : line}"`;

export interface Program {
  tell(line: string): void;
  /** Throws a `BotFault`, also for what the program has done since its last answer. */
  ask<Answer>(line: string, seconds: number, read: (answer: string) => Answer): Promise<Answer>;
  kill(): Promise<void>;
  close(): Promise<void>;
}

const NEVER_STARTED: Program = {
  tell() {},
  ask: () => Promise.reject(new NoProcess("the system allows no more processes or open files")),
  async kill() {},
  async close() {},
};

export function startProgram(command: string): Program {
  const shell = startShell(command);
  if (!shell) return NEVER_STARTED;
  const { child, killAll } = shell;
  let fault: string | undefined;
  let onAnswer: ((line: string) => void) | undefined;
  let lastWords = "";

  function fail(cause: string): void {
    fault ??= cause;
    killAll();
    onAnswer?.("");
  }

  async function passOnLogs(): Promise<void> {
    for await (const text of child.stderr.setEncoding("utf8")) {
      lastWords = (lastWords + text).slice(-LAST_WORDS.characters);
      await new Promise((written) => process.stderr.write(text, written));
    }
  }

  const lines = child.stdout.pipe(split({ maxLength: MAX_LINE_LENGTH }));
  lines.on("error", () => fail(`it printed a line that is longer than the limit of ${MAX_LINE_LENGTH} characters`));
  lines.on("data", (line: string) => {
    if (fault !== undefined || line.trim() === "") return;
    if (onAnswer) onAnswer(line);
    else fail(`it printed ${quoted(line)} when no move was due. ${WHERE_LOGS_BELONG}`);
  });
  const outputRead = Promise.allSettled([passOnLogs(), new Promise((read) => child.on("close", read))]);
  child.on("exit", async (code, signal) => {
    await atMost(LAST_OUTPUT_MS, outputRead);
    fail(describeExit(code, signal, lastWords));
  });

  const tell = (line: string): void => void child.stdin.write(`${line}\n`);

  async function kill(): Promise<void> {
    fail("it was stopped");
    // What it printed is of no use any more, and there may be no end to it.
    child.stdout.destroy();
    await atMost(LAST_OUTPUT_MS, outputRead);
  }

  return {
    tell,
    kill,

    async ask(line, seconds, read) {
      if (fault !== undefined) throw new BotFault(fault);
      const timer = setTimeout(() => fail(describeSilence(seconds)), seconds * 1000);
      const answer = await new Promise<string>((resolve) => {
        onAnswer = (answer) => {
          onAnswer = undefined;
          resolve(answer);
        };
        tell(line);
      });
      clearTimeout(timer);
      // A log line before the move is the fault, and not the move after it.
      const result = answer === "" ? undefined : { value: read(answer) };
      if (!result || fault !== undefined) throw new BotFault(fault);
      return result.value;
    },

    async close(): Promise<void> {
      child.stdin.end();
      await atMost(FAREWELL_MS, outputRead);
      await kill();
    },
  };
}

function describeExit(code: number | null, signal: string | null, standardError: string): string {
  const how = signal ? `it was ended by ${signal}` : `it exited with code ${code}`;
  const lines = standardError.split(/[\r\n]/).flatMap((line) => line.trim() || []);
  return lines.length === 0 ? how : `${how}. Its standard error ends: ${lines.slice(-LAST_WORDS.lines).join(" | ")}`;
}

const describeSilence = (seconds: number): string =>
  `it did not answer within ${counted(Number(seconds.toFixed(2)), "second")}. It may have forgotten to flush its output`;
