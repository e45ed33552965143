// How many mistakes a review finds in each bot's play, and what it costs: `npx tsx bench/review.ts [games]`.

import { BOTS, createGame, decide, exportGame, type GameEvent, redact, review, view } from "../domain/index.ts";
import { seededRandom } from "../domain/seeded-random.ts";
import { BotLevel } from "../domain/terms.ts";

const NOW = "2030-01-01T00:00:00.000Z";
const HOST = { playerId: "north", external: true };
const games = Number(process.argv[2] ?? 30);

/** A game to three points, with `level` in seat 0 against three normal bots. */
function gameOf(level: BotLevel, seed: string) {
  const random = seededRandom(seed);
  const events: GameEvent[] = [];
  const rules = { pointsToWin: 3, helperScores: false };
  const seating = { seats: 4, host: HOST, heldFor: [], bots: Array<BotLevel>(3).fill("normal") };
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
    const move = bot({ view: view(game, seat), events: events.map((event) => redact(event, seat)), random });
    decision = decide(
      game,
      seat === 0 ? { type: "move", playerId: HOST.playerId, move } : { type: "botMove", move },
      NOW,
    );
  }
  throw new Error(decision.detail);
}

for (const level of BotLevel.options) {
  let [mistakes, flawless, seconds] = [0, 0, 0];
  for (let number = 0; number < games; number++) {
    const document = gameOf(level, `review ${number}`);
    const start = process.cpuUsage();
    const { length } = await review(document, 0);
    const { user, system } = process.cpuUsage(start);
    seconds += (user + system) / 1e6;
    mistakes += length;
    flawless += Number(length === 0);
  }
  console.log(
    `${level}: ${(mistakes / games).toFixed(2)} mistakes a game, none in ${flawless} of ${games} games, ` +
      `${(seconds / games).toFixed(2)} CPU seconds a review`,
  );
}
