// What an analysis and a review cost, and how many mistakes are found in each bot's play:
// `npx tsx bench/review.ts [games]`.

import { analyse, BOTS, createGame, decide, exportGame, type GameEvent } from "../domain/index.ts";
import { findingsOf, ownMovesOf } from "../domain/review/review.ts";
import { seededRandom } from "../domain/seeded-random.ts";
import { BotLevel } from "../domain/terms.ts";
import { type Sight, seenBy } from "../domain/views/sight.ts";

const NOW = "2030-01-01T00:00:00.000Z";
const HOST = { playerId: "north", external: true };
const games = Number(process.argv[2] ?? 30);

/** A game to three points, with `level` in seat 0 against normal bots. */
function gameOf(level: BotLevel, seed: string, seats: number) {
  const random = seededRandom(seed);
  const events: GameEvent[] = [];
  const rules = { pointsToWin: 3, helperScores: false };
  const seating = { seats, host: HOST, heldFor: [], bots: Array<BotLevel>(seats - 1).fill("normal") };
  let decision = createGame(
    { ...seating, visibility: "unlisted", rules, turnSeconds: 60, practice: true, secret: seed },
    NOW,
  );
  while (decision.ok) {
    const { game } = decision;
    events.push(...decision.events);
    if (!game.turn) return exportGame(seed, events);
    const { seat } = game.turn;
    const bot = BOTS[seat === 0 ? level : "normal"];
    const move = bot({ ...seenBy(seat, { game, events }), random });
    decision = decide(
      game,
      seat === 0 ? { type: "move", playerId: HOST.playerId, move } : { type: "botMove", move },
      NOW,
    );
  }
  throw new Error(decision.detail);
}

async function timed<Result>(work: () => Result) {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return { result, seconds: (user + system) / 1e6 };
}

const numbers = [...Array(games).keys()];

// The work grows with the number of moves, and with the length of the round that has to be read.
const positions = numbers.flatMap((number) => {
  const { events } = gameOf("easy", `analysis ${number}`, 5);
  return ownMovesOf(events, 0).map(({ before }) => seenBy(0, { game: before, events }));
});
const movesIn = ({ view }: Sight) => view.you?.legalMoves.length ?? 0;
for (const [kind, sights] of Object.entries({
  "the first": positions,
  "the widest": positions.toSorted((a, b) => movesIn(b) - movesIn(a)),
  "the latest": positions.toSorted((a, b) => a.view.drawPile - b.view.drawPile),
})) {
  const some = sights.slice(0, 30);
  const times: number[] = [];
  for (const sight of some) times.push((await timed(() => analyse(sight))).seconds);
  console.log(
    `${kind} ${some.length} positions at five seats, with up to ${Math.max(...some.map(movesIn))} moves: ` +
      `${(times.reduce((sum, time) => sum + time) / some.length).toFixed(2)} CPU seconds an analysis, ` +
      `at most ${Math.max(...times).toFixed(2)}`,
  );
}

for (const level of BotLevel.options) {
  let [mistakes, explained, flawless, total] = [0, 0, 0, 0];
  for (const number of numbers) {
    const document = gameOf(level, `review ${number}`, 4);
    const { result: findings, seconds } = await timed(() => findingsOf(document, 0));
    total += seconds;
    mistakes += findings.length;
    explained += findings.filter(({ reason }) => reason).length;
    flawless += Number(findings.length === 0);
  }
  console.log(
    `${level}: ${(mistakes / games).toFixed(2)} mistakes a game, ${explained} of ${mistakes} with a reason, ` +
      `none in ${flawless} of ${games} games, ${(total / games).toFixed(2)} CPU seconds a review`,
  );
}
