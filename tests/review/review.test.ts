import { expect, test } from "vitest";
import { decide, exportGame, fold, legalMoves, redact, review, verify } from "../../domain/index.ts";
import { findingIn } from "../../domain/review/review.ts";
import { view } from "../../domain/views/view.ts";
import { accepted, NOW, play, player, playGame, position, run } from "../support/games.ts";

const played = playGame(8, { seats: 4 });
const document = exportGame("sample", played.events);
const progress = [];
const mistakes = await review(document, 0, { onProgress: (...counts) => progress.push(counts) });
const [earliest] = mistakes.toSorted((a, b) => a.move - b.move);

test("random play gets three clear mistakes, worst first, each with a legal move that is better", () => {
  expect(mistakes).toHaveLength(3);
  expect(mistakes).toEqual(mistakes.toSorted((a, b) => b.loss - a.loss));
  for (const mistake of mistakes) {
    const { before, move } = played.steps[mistake.move];
    expect(Object.keys(mistake)).toEqual(["move", "played", "better", "loss", "margin"]);
    expect(before.turn.seat).toBe(0);
    expect(mistake.played).toEqual(move);
    expect(mistake.better).not.toEqual(move);
    expect(legalMoves(before)).toContainEqual(mistake.better);
    expect(mistake.margin).toBeGreaterThan(0);
    expect(mistake.loss).toBeGreaterThanOrEqual(Math.max(0.02, 3 * mistake.margin));
  }
});

test("progress counts the seat's moves, from none to all", () => {
  const total = played.steps.filter(({ before }) => before.turn.seat === 0).length;
  expect(progress).toEqual(Array.from({ length: total + 1 }, (_, done) => [done, total]));
});

test("other hidden cards, another secret and another id get the same verdict", async () => {
  const events = played.events.map((event) => {
    if (event.type === "gameCreated") return { ...event, secret: "other", commitment: "0".repeat(64) };
    if (event.deck) return { ...event, deck: event.deck.toReversed() };
    return event;
  });
  // A card that another seat draws and never parts with in that round is one that seat 0 never saw.
  let changed = 0;
  for (const [index, event] of events.entries()) {
    if (event.type !== "cardDrawn" || event.seat === 0) continue;
    const end = events.findIndex(({ type }, later) => later > index && type === "roundEnded");
    const handsFrom = (log) => fold(log.slice(0, end)).seats[event.seat].hand;
    const other = { ...event, card: event.card === "3" ? "4" : "3" };
    if (handsFrom(events.with(index, other)).length !== handsFrom(events).length) continue;
    events[index] = other;
    changed += 1;
  }
  expect(changed).toBeGreaterThan(10);
  expect(await review(exportGame("other", events), 0)).toEqual(mistakes);
});

test("a plain blunder is found: two special cards thrown away at a high row, while a number fits", () => {
  const game = position({ hands: ["switch x 10 2", "1 2 3 4", "5 5 5 5"], row: "8 9", scores: [2, 2, 2] });
  const sight = { view: view(game, 0), events: [0, 1, 2].map((seat) => ({ type: "handDealt", seat })) };
  const blunder = findingIn(sight, { type: "switch", position: 0, card: "x" }).mistake;
  expect(blunder.better).not.toMatchObject({ type: "switch", card: "x" });
  expect(blunder.loss).toBeGreaterThan(0.02 + 3 * blunder.margin);
  expect(findingIn(sight, blunder.better)).toBeNull();
});

/** Plays on from a position with the first legal move, or lets the clock or the bot in charge make it. */
function finished(events, command) {
  const log = [...events];
  for (let game = fold(log); game.turn; ) {
    const [move] = legalMoves(game);
    const { seat, deadline } = game.turn;
    const { bot, absence } = game.seats[seat];
    const decision = bot || absence ? run(game, [{ type: "botMove", move }]) : command(game, move, deadline);
    log.push(...decision.events);
    game = decision.game;
  }
  const exported = exportGame("other", log);
  expect(verify(exported).verdict).toBe("sound");
  return exported;
}

test("the moves of the clock and of a stand-in are not the player's mistakes", async () => {
  const { before } = played.steps[earliest.move];
  const timedOut = finished(played.events.slice(0, before.version), (game, move, deadline) => {
    if (game.turn.seat !== 0) return play(game, move);
    return accepted(
      decide(game, { type: "timeOut", move: game.moves === earliest.move ? earliest.played : move }, deadline),
    );
  });
  expect(timedOut.events.map(({ type }) => type)).toContain("botStoodIn");
  let total;
  const found = await review(timedOut, 0, { onProgress: (_, count) => (total = count) });
  expect(total).toBe(played.steps.slice(0, earliest.move).filter((step) => step.before.turn.seat === 0).length);
  expect(found.filter(({ move }) => move >= earliest.move)).toEqual([]);
});

test("a fork is judged from where it began", async () => {
  const { game } = played.steps[earliest.move].decision;
  const fork = { type: "fork", seat: 0, player: player(9), bots: ["easy", "easy", "easy"], secret: "fork" };
  const events = [...played.events.slice(0, game.version), ...accepted(decide(game, fork, NOW)).events];
  const found = await review(
    finished(events, (position, move) => play(position, move)),
    0,
  );
  expect(found.filter(({ move }) => move <= earliest.move)).toEqual([]);
});

test("a game in which only losers open is judged by that rule", async () => {
  const { events, steps } = playGame(4, { seats: 4, rules: { pointsToWin: 3, helperScores: false, losersOpen: true } });
  const found = await review(exportGame("losers", events), 0);
  const later = found.filter(({ move }) => steps[move].before.round > 1);
  expect(later).not.toEqual([]);
  const verdictsBy = (losersOpen) =>
    later.map(({ move, played }) => {
      const { before } = steps[move];
      const seen = events.slice(0, before.version).map((event) => redact(event, 0));
      const rules = { ...before.rules, losersOpen };
      return findingIn({ view: view({ ...before, rules }, 0), events: seen }, played)?.mistake;
    });
  expect(verdictsBy(true)).toEqual(later);
  // By the plain rules, the opening card would also rule out lower numbers in the hands of those who scored.
  expect(verdictsBy(false)).not.toEqual(later);
});

test.each([-1, 4, 0.5, Number.NaN, "0"])("seat %j is refused", async (seat) => {
  await expect(review(document, seat)).rejects.toThrow(`There is no seat ${seat}: choose 0 to 3.`);
});
