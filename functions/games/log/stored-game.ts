// A game as the log holds it, and how one more item advances it.
import { chainOf } from "../../../domain/chain.ts";
import type { GameEvent } from "../../../domain/events.ts";
import { fold } from "../../../domain/evolve.ts";
import type { Game, Position } from "../../../domain/game.ts";
import type { Idempotency } from "../../platform/idempotency.ts";
import { randomTag } from "../../platform/ids.ts";
import { packCheckpoint } from "./checkpoint.ts";
import { type Label, type LogItem, labelOf } from "./log-item.ts";

/** Any run of this many items holds a checkpoint or the first item, and fits one 4 KB read unit. */
export const CHECKPOINT_EVERY = 5;

const TRAIL_LENGTH = 12;

export interface StoredGame extends Label {
  id: string;
  game: Game;
  /** The hash chain's last entry. */
  head: string;
  /** The latest positions, oldest first, so that a reader who is a little behind needs no second query. */
  trail: Position[];
  /** The items since the last checkpoint, its own included. */
  sinceCheckpoint: number;
  /** The operator has hidden the game. It goes on, but nobody may see it. */
  hidden?: boolean;
  /** The player who imported this copy. It is not stored apart: they are the actor of each of its items. */
  uploader?: string;
}

export interface Writer {
  /** A player's id, or the part of the service that acted. */
  actor: string;
  idempotency?: Idempotency;
}

export function positionsAfter(from: Game | null, commands: GameEvent[][]): Position[] {
  let game = from;
  return commands.map((events) => {
    game = fold(events, game);
    return { game, events };
  });
}

/** The positions from the one at `version` on, or all of them if none is that early. */
export const positionsFrom = (positions: Position[], version: number): Position[] =>
  positions.slice(
    Math.max(
      0,
      positions.findLastIndex(({ game }) => game.version <= version),
    ),
  );

export const extendTrail = (trail: Position[], positions: Position[]): Position[] =>
  [...trail, ...positions].slice(-TRAIL_LENGTH);

/** A game that has no item yet. */
export interface NewGame extends Label {
  id: string;
  game?: undefined;
  hidden?: undefined;
}

/** The item that stores `positions` after `before`, and the game once it is stored. */
export function nextItem(before: StoredGame | NewGame, positions: Position[], writer: Writer) {
  const { id, hidden } = before;
  const past = before.game ? before : { head: "", trail: [], sinceCheckpoint: 0 };
  const commands = positions.map(({ events }) => events);
  const game = positions.at(-1)?.game;
  const head = chainOf(commands.flat(), past.head).at(-1);
  if (!game || !head) throw new RangeError("An item holds at least one event");

  const checkpoint = before.game && past.sinceCheckpoint >= CHECKPOINT_EVERY ? packCheckpoint(before.game) : undefined;
  const label = checkpoint || !before.game ? labelOf(before) : undefined;
  const version = (before.game?.version ?? 0) + 1;
  const { rulesVersion } = game;
  const item: LogItem = { version, rulesVersion, commands, ...writer, request: randomTag(12), head, label, checkpoint };
  const trail = extendTrail(past.trail, positions);
  const sinceCheckpoint = checkpoint ? 1 : past.sinceCheckpoint + 1;
  const uploader = before.imported ? writer.actor : undefined;
  const after: StoredGame = { id, game, head, trail, sinceCheckpoint, hidden, uploader, ...labelOf(before) };
  return { item, after };
}

/** Packs a copied history into items of about one read unit, but into no more than 40 or so. */
export function packIntoItems(positions: Position[]): Position[][] {
  const sizes = positions.map(({ events }) => Buffer.byteLength(JSON.stringify(events)));
  const budget = Math.max(4096, sizes.reduce((total, size) => total + size, 0) / 40);
  const items: Position[][] = [];
  let filled = budget;
  for (const [index, position] of positions.entries()) {
    if (filled >= budget) {
      items.push([]);
      filled = 0;
    }
    items.at(-1)?.push(position);
    filled += sizes[index] ?? 0;
  }
  return items;
}

/** It is longer than the id of any other game, so a season's games can be told from the rest without a read. */
export const SEASON_GAME_ID_LENGTH = 20;

export const isSeasonGame = (gameId: string): boolean => gameId.length === SEASON_GAME_ID_LENGTH;
