// Plays one game of the arena. It follows the same rules as on the API, and a bot sees the same.
import { randomUUID } from "node:crypto";
import { createGame, type Decision, decide } from "../../domain/decide.ts";
import type { Game } from "../../domain/game.ts";
import { seededRandom } from "../../domain/seeded-random.ts";
import type { Player, Rules } from "../../domain/terms.ts";
import { redact, type SeenEvent } from "../../domain/views/redact.ts";
import { view } from "../../domain/views/view.ts";
import type { GameView } from "../../functions/games/game-view.ts";
import type { LoadedBot } from "../bots/loaded-bot.ts";

export interface Match {
  /** It fixes the deals, as `seed` does on the API. */
  seed: string;
  /** The bots' names, by seat. */
  seating: string[];
  rules: Rules;
}

/** How one seat fared. */
export interface Outcome {
  win: number;
  moves: number;
  ms: number;
}

export type Report = Outcome[] | { fault: string; isLoading: boolean };

/** Time stands still, so that nothing a bot sees differs between runs. */
const NOW = "2030-01-01T00:00:00.000Z";

const playerAt = (seat: number): Player => ({ playerId: `player-${seat}`, external: true });

/** `onTurn` is told whose code runs next. */
export async function playMatch(match: Match, bots: LoadedBot[], onTurn: (seat: number) => void): Promise<Outcome[]> {
  const seats = bots.map((bot) => ({ bot, key: randomUUID(), events: [] as SeenEvent[], moves: 0, ms: 0 }));
  const randoms = bots.map((_, seat) => seededRandom(JSON.stringify(["bot", match.seed, seat])));
  function accept(decision: Decision, what = "The table"): Game {
    if (!decision.ok) throw new Error(`${what} is illegal: ${decision.detail}`);
    for (const [seat, { events }] of seats.entries()) events.push(...decision.events.map((one) => redact(one, seat)));
    return decision.game;
  }

  let game = accept(openTable(match));
  for (let seat = 1; seat < seats.length; seat++) {
    game = accept(decide(game, { type: "join", player: playerAt(seat) }, NOW));
  }
  while (game.turn) {
    const { seat } = game.turn;
    const [mover, random] = [seats[seat], randoms[seat]];
    if (!mover || !random) throw new RangeError(`Seat ${seat} has no bot`);
    const { bot } = mover;
    const input = { game: mover.key, view: gameViewOf(game, seat), events: mover.events, random };
    onTurn(seat);
    const started = performance.now();
    const move = await bot.move(input);
    mover.ms += performance.now() - started;
    mover.moves += 1;
    game = accept(decide(game, { type: "move", playerId: playerAt(seat).playerId, move }, NOW), JSON.stringify(move));
  }
  for (const [seat, { bot, key, events }] of seats.entries())
    bot.end?.({ game: key, view: gameViewOf(game, seat), events });
  const { winners } = game;
  return seats.map(({ moves, ms }, seat) => ({ win: winners.includes(seat) ? 1 / winners.length : 0, moves, ms }));
}

const openTable = ({ seed, seating, rules }: Match): Decision =>
  createGame(
    {
      ...{ seats: seating.length, host: playerAt(0), heldFor: [], bots: [], visibility: "unlisted" },
      ...{ rules, turnSeconds: 2 * 86_400, practice: true, secret: seed },
    },
    NOW,
  );

const gameViewOf = (game: Game, seat: number): GameView => ({
  id: "arena",
  ...view(game, seat),
  url: "http://arena.invalid/#/games/arena",
  replay: false,
  season: null,
});
