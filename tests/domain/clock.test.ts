import { describe, expect, test } from "vitest";
import { decide } from "../../domain/decide.ts";
import { facts, later, NOW, play, player, position, refusal, run, seated, turnStarted } from "../support/games.ts";

const game = position({ row: "1", hands: ["2 5 8 11", "3 6 9 11", "4 7 10 11"], top: "x x x x x x x" });
const number = (card) => ({ type: "number", card });
const timeOut = (from, card) => run(from, [{ type: "timeOut", move: number(card) }], from.turn.deadline);
const playAll = (from, ...laid) => laid.reduce((before, card) => play(before, number(card)).game, from);
const giveTime = (playerId) => ({ type: "giveTime", playerId });
const TOO_EARLY = refusal("too-early", "The deadline has not passed");

describe("a turn's clock", () => {
  test("runs out at the deadline, and the move is made for the player", () => {
    expect(decide(game, { type: "timeOut", move: number("2") }, later(59.999))).toEqual(TOO_EARLY);
    expect(facts(timeOut(game, "2"))).toEqual([
      { type: "clockExpired", seat: 0 },
      { type: "numberPlayed", seat: 0, card: "2" },
      { type: "cardDrawn", seat: 0, card: "x" },
      turnStarted(1, "play", later(120)),
    ]);
  });

  test("makes no illegal move", () => {
    expect(decide(game, { type: "timeOut", move: number("3") }, later(60))).toEqual(
      refusal("illegal-move", "You hold no 3"),
    );
  });

  test("lets a late move stand", () => {
    expect(facts(play(game, number("2"), later(1000))).at(-1)).toEqual(turnStarted(1, "play", later(1060)));
  });

  test("never puts an event before the last one", () => {
    expect(play(game, number("2"), later(-5)).events.map(({ at }) => at)).toEqual([NOW, NOW, NOW]);
  });

  test("is renewed by another player, once per step", () => {
    const after = run(game, [giveTime("p1"), giveTime("p2")], later(50));
    expect(facts(after)).toEqual([{ type: "timeGiven", seat: 0, by: 1, deadline: later(110) }]);
    expect(decide(after.game, { type: "timeOut", move: number("2") }, later(60))).toEqual(TOO_EARLY);
    expect(facts(run(playAll(after.game, "2"), [giveTime("p0")], later(70)))).toEqual([
      { type: "timeGiven", seat: 1, by: 0, deadline: later(130) },
    ]);
  });

  test.each([
    ["p0", refusal("own-clock", "Only another player can give you more time")],
    ["p2", refusal("not-a-player", "You have resigned")],
    ["p9", refusal("not-a-player", "You have no seat in this game")],
  ])("is not renewed by %s", (playerId, expected) => {
    expect(decide(run(game, [{ type: "resign", playerId: "p2" }]).game, giveTime(playerId), NOW)).toEqual(expected);
  });
});

describe("a stand-in", () => {
  const missedOnce = playAll(timeOut(game, "2").game, "3", "4");
  const missedTwice = timeOut(missedOnce, "5");
  const away = playAll(missedTwice.game, "6", "7");
  const botMove = { type: "botMove", move: number("8") };

  test("takes the seat after two clocks in a row", () => {
    expect(facts(missedTwice).slice(0, 3)).toEqual([
      { type: "clockExpired", seat: 0 },
      { type: "botStoodIn", seat: 0 },
      { type: "numberPlayed", seat: 0, card: "5" },
    ]);
  });

  test("stays out when the player moved in between", () => {
    expect(timeOut(playAll(missedOnce, "5", "6", "7"), "8").game.seats[0].absence).toBe(null);
  });

  test("moves in the player's place, with no clock", () => {
    expect(facts(run(away, [botMove]))[0]).toEqual({ type: "numberPlayed", seat: 0, card: "8" });
    expect(decide(away, { type: "move", playerId: "p0", move: number("8") }, NOW)).toEqual(
      refusal("not-your-turn", "A bot plays your seat until you join again"),
    );
    expect(decide(away, { type: "timeOut", move: number("8") }, later(9999))).toEqual(
      refusal("not-your-turn", "A bot's clock does not run out"),
    );
  });

  test("leaves when the player joins again, who starts with a clean slate", () => {
    const back = run(away, [{ type: "join", player: player(0) }]);
    expect(facts(back)).toEqual([{ type: "playerReturned", seat: 0 }]);
    expect(decide(back.game, botMove, NOW)).toEqual(refusal("not-your-turn", "No bot is on turn"));
    expect(playAll(back.game, "8").turn.seat).toBe(1);
    expect(timeOut(back.game, "8").game.seats[0].absence).toBe(null);
  });
});

test("a game that has not started within 30 days is abandoned", () => {
  const waiting = seated([1]).game;
  const expire = (from, seconds) => decide(from, { type: "expire" }, later(seconds));
  expect(expire(waiting, 30 * 86_400 - 1)).toEqual(TOO_EARLY);
  expect(facts(expire(waiting, 30 * 86_400))).toEqual([{ type: "gameAbandoned", reason: "never-started" }]);
  expect(expire(game, 30 * 86_400)).toEqual(refusal("game-started", "The game is no longer waiting for players"));
});
