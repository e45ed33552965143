// `help-game check`: the checks in their order. One that fails does not stop those that can do without it.
import { setMaxListeners } from "node:events";
import type { GameView } from "../../client/index.ts";
import { counted } from "../io/print.ts";
import { siteAt } from "../links.ts";
import type { JsonOption } from "../options.ts";
import { stopRequested } from "../stop-requested.ts";
import { checkToken, deleteAccount, signUp } from "./account.ts";
import { checkCors, checkHealth, checkNotModified, checkPage } from "./http.ts";
import { checkClock, checkExport, openGame, playToEnd } from "./play.ts";
import { findingOf, type Line, printLine } from "./report.ts";
import { checkSocket } from "./socket.ts";
import type { Account, Target } from "./target.ts";

export interface CheckOptions extends JsonOption {
  signUpCode?: string;
  timeout: number;
}

/** Prints a line for each check, and tells whether all passed. */
export async function checkSite(url: string, { signUpCode, timeout, json }: CheckOptions): Promise<boolean> {
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  void stopRequested().then(() => stop.abort());
  const target: Target = { url: siteAt(url), timeoutMs: timeout * 1000, stopped: stop.signal };
  const report = (line: Line) => printLine(line, json);
  let hasFailed = false;

  /** Gives the work's result, or undefined when it failed. */
  async function run<Result>(
    check: string,
    work: () => Promise<Result>,
    describe: (result: Result) => string = String,
  ) {
    try {
      const result = await work();
      await report({ check, result: "ok", detail: describe(result) });
      return result;
    } catch (error) {
      hasFailed = true;
      const { message, likelyCause } = findingOf(error);
      if (stop.signal.aborted && check !== "delete") await report({ check, result: "skipped", detail: "Stopped" });
      else await report({ check, result: "failed", detail: message, likelyCause });
      return undefined;
    }
  }

  async function skip(checks: string[], detail: string): Promise<void> {
    for (const check of checks) await report({ check, result: "skipped", detail });
  }

  async function noteLinks(game: GameView): Promise<void> {
    if (game.url.startsWith(`${target.url}/#`)) return;
    const detail = `Links and the socket lead to ${game.url.split("#")[0]}. If players do not use that address, set HELP_PUBLIC_URL`;
    await report({ check: "links", result: "note", detail });
  }

  async function checkAsPlayer(account: Account): Promise<void> {
    const needGame = ["304", "socket", "game", "export", "clock"];
    if (!(await run("token", () => checkToken(account)))) return skip(needGame, "It needs a token that works");
    const game = await run(
      "table",
      () => openGame(account),
      () => "A game against two bots has started",
    );
    if (!game) return skip(needGame, "It needs a game");
    await noteLinks(game);
    await run("304", () => checkNotModified(target, account, game.id));
    await run("socket", () => checkSocket(target, account, game));
    const describe = ({ moves }: GameView) => `The game is over after ${counted(moves, "move")}`;
    const ended = await run("game", () => playToEnd(target, account, game.id), describe);
    if (ended) await run("export", () => checkExport(account, ended));
    else await skip(["export"], "It needs a finished game");
    await run("clock", () => checkClock(target, account));
  }

  if (!(await run("api", () => checkHealth(target)))) return false;
  await run("page", () => checkPage(target));
  await run("cors", () => checkCors(target));
  if (stop.signal.aborted) return false;
  const account = await run(
    "sign-up",
    () => signUp(target, signUpCode?.trim()),
    ({ id }) => `Made the account ${id}`,
  );
  if (!account) return false;
  await checkAsPlayer(account);
  // The account goes also after Ctrl-C.
  await run("delete", () => deleteAccount({ ...target, stopped: undefined }, account));
  return !hasFailed;
}
