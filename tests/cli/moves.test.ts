import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { csvLine } from "../../cli/moves/print-moves.ts";
import { rowsOf } from "../../cli/moves/rows.ts";
import { decide } from "../../domain/decide.ts";
import { exportGame } from "../../domain/history/export.ts";
import { analyse } from "../../domain/review/analyse.ts";
import { legalMoves } from "../../domain/rules/legal-moves.ts";
import { redact } from "../../domain/views/redact.ts";
import { view } from "../../domain/views/view.ts";
import { accepted, NOW, player, playGame, seated } from "../support/games.ts";
import { launch } from "../support/process.ts";
import { fileWith, RESAVED, run } from "./run.ts";

const NAMES = new Map(["=Ada", "Björn", "./bot.mjs", "Dev"].map((name, number) => [`p${number}`, name]));
const short = playGame(3, { rules: { pointsToWin: 1 } });
const document = exportGame("7Xk2mQ9aB4cD6eF8", short.events, NAMES);
const line = JSON.stringify(document);

test("each move has a row with the position before it, and its seat's share of the win", () => {
  const { game, events, steps } = playGame(1);
  const rows = [...rowsOf(exportGame("id", events, NAMES))];
  expect(rows).toEqual(
    steps.map(({ before, move }, number) => {
      const { seat, step } = before.turn;
      return {
        ...{ game: "id", move: number, round: before.round, seat, player: `p${seat}`, name: NAMES.get(`p${seat}`) },
        ...{ step, row: expect.any(String), hand: before.seats[seat].hand.join(" ") },
        ...{ card: null, position: null, ...move, by: "player" },
        share: game.winners.includes(seat) ? 1 / game.winners.length : 0,
      };
    }),
  );
  expect(new Set(rows.map(({ type }) => type)).size).toBe(7);
  const laid = rows.map(({ row }) => row.split(" ").filter(Boolean));
  expect(laid.map((cards) => cards.map((card) => [card[0] === "x", Number(card.replace("x", ""))]))).toEqual(
    steps.map(({ before }) => before.row.map(({ card, value }) => [card === "x", value])),
  );
});

test("a move is told as the clock's, a stand-in's, the house's or the player's, also around a fork", () => {
  let { game, events } = seated([1], { bots: ["easy"], rules: { pointsToWin: 10 } });
  const expected = [];
  function send(command, at = game.updatedAt) {
    const decision = accepted(decide(game, command, at));
    game = decision.game;
    events = [...events, ...decision.events];
  }
  /** Lets the others move until `seat` is on turn, and then moves for it. */
  function moveOf(seat, by, occupants = ["p0", "p1", "bot-2"]) {
    for (let isDone = false; !isDone; ) {
      const [mover, [move]] = [game.turn.seat, legalMoves(game)];
      const playerId = occupants[mover];
      isDone = mover === seat;
      const who = isDone ? by : playerId.startsWith("bot") ? "house" : "player";
      expected.push([playerId, NAMES.get(playerId) ?? `Bot ${mover + 1}`, who]);
      if (who === "clock") send({ type: "timeOut", move }, game.turn.deadline);
      else send(who === "player" ? { type: "move", playerId, move } : { type: "botMove", move });
    }
  }
  for (const by of ["clock", "player", "clock", "clock", "standIn"]) moveOf(1, by);
  send({ type: "join", player: player(1) });
  moveOf(1, "player");
  send({ type: "resign", playerId: "p1" });
  moveOf(1, "standIn");
  send({ type: "fork", seat: 2, player: player(3), bots: ["easy", "easy"], secret: "fork" }, NOW);
  for (let count = 0; count < 2; count++) moveOf(2, "player", ["bot-0", "bot-1", "p3"]);
  send({ type: "resign", playerId: "p3" });

  const rows = [...rowsOf(exportGame("id", events, NAMES))];
  expect(rows.map(({ player, name, by }) => [player, name, by])).toEqual(expected);
  expect(new Set(rows.map(({ share }) => share))).toEqual(new Set([null]));
});

test("in the arena's games the player is the entrant", () => {
  const rows = [...rowsOf({ ...document, id: "arena-0123456789ab-1" })];
  expect(new Set(rows.map(({ player }) => player))).toEqual(new Set(["=Ada", "Björn", "./bot.mjs"]));
});

test("a move's loss is its gap to the best in the analysis of what its seat saw", () => {
  const rows = rowsOf(document, true);
  const losses = short.steps.slice(0, 2).map(({ before, move }) => {
    const { seat } = before.turn;
    const events = short.events.slice(0, before.version).map((event) => redact(event, seat));
    const judged = analyse({ view: view(before, seat), events });
    return judged[0].share - judged.find((one) => JSON.stringify(one.move) === JSON.stringify(move)).share;
  });
  expect(Math.max(...losses)).toBeGreaterThan(0);
  expect(losses.map(() => rows.next().value.loss)).toEqual(losses);
});

test("a forced move loses nothing, also where some deals do not end the round", () => {
  const { events, steps } = playGame(5, { rules: { pointsToWin: 1 }, seats: 5 });
  expect(legalMoves(steps[7].before)).toHaveLength(1);
  const rows = rowsOf(exportGame("id", events), true);
  expect(steps.slice(0, 8).map(() => rows.next().value.loss)[7]).toBe(0);
});

test.each([
  ["=1+1", "'=1+1"],
  ["007", "'007"],
  [".5", "'.5"],
  ["./bot.mjs", "./bot.mjs"],
  ['a;=1, "b"', `"a;'=1, ""b"""`],
  ["a\n=1\x1b[2J", "a\ufffd=1\ufffd[2J"],
])("%j from a file stays text in every column that can hold it", (text, cell) => {
  expect(csvLine({ game: text, move: 0, player: text, name: text, card: null })).toBe(`${cell},0,${cell},${cell},\n`);
});

test("files give one table, in which a game that is not sound is only named", async () => {
  const changed = JSON.stringify({ ...document, winners: [] });
  const many = fileWith(RESAVED["UTF-16LE"](`${line}\r\n${changed}\r\n${line}\r\n`));
  const cancelled = readFileSync("tests/fixtures/games/cancelled.json");
  const { code, stdout, stderr } = await run(["moves", many, "-"], {}, cancelled);
  const rows = [...rowsOf(document)].map(csvLine).join("");
  expect(stdout).toBe(
    `\ufeffgame,move,round,seat,player,name,step,row,hand,type,card,position,by,share\n${rows}${rows}`,
  );
  expect(rows).toMatch(/^7Xk2mQ9aB4cD6eF8,\d+,1,0,p0,'=Ada,/m);
  expect(stderr).toMatch(/^Game 2 of .* is unsound\..*winners.*\n$/);
  expect(code).toBe(1);

  const asJson = await run(["moves", "missing.json", many, "--json"]);
  expect(asJson.stdout.trim().split("\n").map(JSON.parse)).toEqual([...rowsOf(document), ...rowsOf(document)]);
  expect(asJson).toMatchObject({ code: 2, stderr: expect.stringContaining("Cannot read missing.json") });
});

test("rows come before the input has ended, and a closed pipe ends the command quietly", async () => {
  const command = launch(["moves", "-", "--judge"]);
  command.child.stdin.on("error", () => {}).write(`${line}\n${line}\n`);
  await expect.poll(() => command.stdout).toMatch(/,share,loss\n.*,[\d.e-]+\n/);
  command.child.stdout.destroy();
  expect(await command.exited).toMatchObject({ code: 0, stderr: "" });
});
