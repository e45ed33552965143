import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { loadBot } from "../../cli/bots/load-bot.ts";
import { BotFault } from "../../cli/bots/loaded-bot.ts";
import { launch, scratchFolder } from "../support/process.ts";

const ZAP = { type: "zap" };
const SAY_ZAP = `echo '{"type":"zap"}'`;
const view = { you: { legalMoves: [{ type: "number", card: "5" }, ZAP] } };
const turn = (more = {}) => ({ game: "a", view, events: [], random: () => 0.5, ...more });

async function program(command) {
  const bot = await loadBot(`run:${command}`, 20);
  onTestFinished(bot.close);
  return bot;
}

function capturedLogs() {
  const logs = [];
  const spy = vi.spyOn(process.stderr, "write").mockImplementation((text, done) => {
    logs.push(text);
    done();
  });
  onTestFinished(() => spy.mockRestore());
  return logs;
}

/** A command that starts a process which never ends by itself. Its connection shows whether it still runs. */
async function straggler() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const started = once(server, "connection");
  const script = `process.on("SIGTERM", () => {}); require("net").connect(${server.address().port}, "127.0.0.1")`;
  const ended = started.then(([socket]) => once(socket.resume(), "close"));
  return { command: `("${process.execPath}" -e '${script}' >/dev/null 2>&1 &)`, started, ended };
}

test("a program is sent each event once for each game, and all of them again after a restart", async () => {
  const file = join(scratchFolder(), "heard");
  const bot = await program(`while read -r line; do echo "$line" >> ${file}
    case $line in *crash*) exit;; *'"move"'*) ${SAY_ZAP};; esac; done; echo '"closed"' >> ${file}`);
  await bot.move(turn({ events: [1, 2] }));
  await bot.move(turn({ game: "b", events: [1] }));
  await expect(bot.move(turn({ events: [1, 2, "crash"] }))).rejects.toThrow("exited with code 0");
  await bot.move(turn({ events: [1, 2, 3] }));
  bot.end({ game: "a", view, events: [1, 2, 3, 4] });
  await bot.close();
  const move = (game, events) => ({ type: "move", game, seed: 2 ** 31, view, events });
  expect(readFileSync(file, "utf8").trim().split("\n").map(JSON.parse)).toEqual([
    move("a", [1, 2]),
    move("b", [1]),
    move("a", ["crash"]),
    move("a", [1, 2, 3]),
    { type: "end", game: "a", view, events: [4] },
    "closed",
  ]);
});

test("CRLF, blank lines and further fields do no harm, logs are passed on, and HELP_ variables are not", async () => {
  vi.stubEnv("HELP_TOKEN", "secret").stubEnv("MODEL", "small");
  onTestFinished(vi.unstubAllEnvs);
  const logs = capturedLogs();
  const bot = await program(
    String.raw`echo "$MODEL$HELP_TOKEN" >&2; while read l; do printf '\r\n{"type":"zap","card":null}\r\n \n'; done`,
  );
  expect([await bot.move(turn()), await bot.move(turn())]).toEqual([ZAP, ZAP]);
  await bot.close();
  expect(logs.join("")).toBe("small\n");
});

test.each([
  ["no-such-program", /exited with code 127. Its standard error ends: .*no-such-program.* not found$/],
  ["seq 9 >&2; exit 3", /exited with code 3. Its standard error ends: 5 \| 6 \| 7 \| 8 \| 9$/],
  ["kill -s KILL $$", /was ended by SIGKILL$/],
  [
    String.raw`printf 'Thinking\n{"type":"zap"}\n'; cat`,
    /"Thinking", which is not a move. Logs belong on standard error/,
  ],
  [`echo '{"type":"no"}'; cat`, /{"type":"no"} is illegal. The legal moves are \[{"type":"number","card":"5"},{/],
  [String.raw`printf '{"type":"zap"}\n{"type":"zap"}\n'; cat`, /"{"type":"zap"}" when no move was due/],
  ["cat /dev/zero", /longer than the limit of 65536 characters/],
  ["yes", /"y", which is not a move/],
])("the fault of %s is named", async (command, cause) => {
  capturedLogs();
  const fault = await (await program(command)).move(turn()).catch((error) => error);
  expect(fault).toBeInstanceOf(BotFault);
  expect(fault.message).toMatch(cause);
});

test("a program that reads nothing runs out of time, and takes what it has started with it", async () => {
  const { command, started, ended } = await straggler();
  const bot = await program(`${command}; ${SAY_ZAP}; sleep 999`);
  await bot.move(turn());
  await started;
  await expect(bot.move(turn({ events: Array(500_000).fill(1), maxSeconds: 0.05 }))).rejects.toThrow(
    "within 0.05 seconds. It may have forgotten to flush its output",
  );
  await ended;
});

test.each(["SIGINT", "SIGKILL"])("%s to the arena leaves no process behind", async (signal) => {
  const { command, started, ended } = await straggler();
  const { child, exited } = launch(["arena", `run:${command}; sleep 999`, "easy", "easy", "--threads", "1"]);
  await started;
  child.kill(signal);
  await ended;
  expect((await exited).code).not.toBe(0);
});
