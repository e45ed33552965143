// Plays one game of the arena. It follows the same rules as on the API, and a bot sees the same.
import { normal } from "../../domain/bots/normal.ts";
import { accepted, type Command, createGame, type Decision, decide } from "../../domain/decide.ts";
import type { GameEvent } from "../../domain/events.ts";
import type { Game } from "../../domain/game.ts";
import { exportGame } from "../../domain/history/export.ts";
import { seededRandom } from "../../domain/seeded-random.ts";
import type { Player, Rules } from "../../domain/terms.ts";
import { redact, type SeenEvent } from "../../domain/views/redact.ts";
import { view } from "../../domain/views/view.ts";
import { BotFault, type LoadedBot, NoProcess, type Position } from "../bots/loaded-bot.ts";
import { jsonLine } from "../io/print.ts";
import type { Entrant } from "./entrant.ts";

export interface Match {
  /** The bots see it, so it tells nothing about the deals. */
  id: string;
  /** It fixes the deals, as `seed` does on the API. */
  seed: string;
  seating: Entrant[];
  /** The seats that forfeit before the first move. */
  absent: number[];
  rules: Rules;
  moveSeconds: number;
  /** In a league a fault costs the bot this game. Otherwise it is thrown. */
  isLeague: boolean;
  wantsExport: boolean;
}

/** How one seat fared. */
export interface Outcome {
  win: number;
  moves: number;
  ms: number;
  /** The cause of the fault by which it forfeited. */
  fault?: string;
}

export interface Played {
  outcomes: Outcome[];
  /** The game's export, if it was wanted. As text, these would make the main thread's heap grow in a long run. */
  line: Uint8Array;
}

/** Time stands still, so that nothing a bot sees differs between runs. */
const NOW = "2030-01-01T00:00:00.000Z";

/** An export holds no longer name, and a command may well be longer. */
const NAME_LENGTH = 200;

const playerAt = (seat: number): Player => ({ playerId: `player-${seat}`, external: true });

/** An absent seat needs no bot. `onTurn` is told whose code runs next. */
export async function playMatch(
  match: Match,
  bots: (LoadedBot | undefined)[],
  onTurn: (seat: number) => void,
): Promise<Played> {
  const log: GameEvent[] = [];
  const seats = bots.map((bot, seat) => ({
    bot,
    events: [] as SeenEvent[],
    random: seededRandom(JSON.stringify(["bot", match.seed, seat])),
    outcome: { win: 0, moves: 0, ms: 0 } as Outcome,
  }));
  let game = accept(openTable(match));

  function accept(decision: Decision): Game {
    const position = accepted(decision);
    log.push(...position.events);
    return position.game;
  }

  function carryOut(command: Command): void {
    game = accept(decide(game, command, NOW));
  }

  function positionOf(seat: number, events: SeenEvent[]): Position {
    for (const event of log.slice(events.length)) events.push(redact(event, seat));
    const { id } = match;
    const shown = { id, ...view(game, seat), url: `http://arena.invalid/#/games/${id}`, replay: false, season: null };
    return { game: `${id}-${seat}`, view: shown, events };
  }

  for (let seat = 1; seat < seats.length; seat++) carryOut({ type: "join", player: playerAt(seat) });
  for (const seat of match.absent) if (game.turn) carryOut({ type: "resign", playerId: playerAt(seat).playerId });

  while (game.turn) {
    const { seat } = game.turn;
    const mover = seats[seat];
    if (!mover) throw new RangeError(`Seat ${seat} has no bot`);
    const { bot, events, random, outcome } = mover;
    const { playerId } = playerAt(seat);
    const turn = { random, ...positionOf(seat, events) };
    if (!bot || game.seats[seat]?.absence) {
      carryOut({ type: "botMove", move: normal(turn) });
      continue;
    }
    onTurn(seat);
    try {
      const started = performance.now();
      const move = await bot.move(turn);
      outcome.ms += performance.now() - started;
      outcome.moves += 1;
      carryOut({ type: "move", playerId, move });
    } catch (error) {
      if (!(match.isLeague && error instanceof BotFault) || error instanceof NoProcess) throw error;
      outcome.fault = error.message;
      carryOut({ type: "resign", playerId });
    }
  }

  for (const [seat, { bot, events, outcome }] of seats.entries()) {
    if (game.winners.includes(seat)) outcome.win = 1 / game.winners.length;
    bot?.end?.(positionOf(seat, events));
  }
  const line = new TextEncoder().encode(match.wantsExport ? exportLine(match, log) : "");
  return { outcomes: seats.map(({ outcome }) => outcome), line };
}

const openTable = ({ seed, seating, rules }: Match): Decision =>
  createGame(
    {
      ...{ seats: seating.length, host: playerAt(0), heldFor: [], bots: [], visibility: "unlisted" },
      ...{ rules, turnSeconds: 2 * 86_400, practice: true, secret: seed },
    },
    NOW,
  );

/** Only the export has the entrants' names: a bot does not learn whom it plays. */
function exportLine({ id, seating }: Match, log: GameEvent[]): string {
  const names = seating.map(({ name }, seat) => [playerAt(seat).playerId, cut(name)] as const);
  return jsonLine(exportGame(id, log, new Map(names)));
}

const cut = (name: string) => [...name].slice(0, NAME_LENGTH).join("");
