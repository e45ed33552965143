// The event store. One conditional put is the whole concurrency control, and one query loads a game.
import { LRUCache } from "lru-cache";
import * as z from "zod";
import type { GameEvent } from "../../../domain/events.ts";
import type { Position } from "../../../domain/game.ts";
import { defineJob } from "../../platform/jobs/job-kind.ts";
import { perService } from "../../platform/services.ts";
import { encodeItem, type LogItem } from "./log-item.ts";
import { createLogReader, hiddenMark, LATEST } from "./log-reader.ts";
import {
  extendTrail,
  type NewGame,
  nextItem,
  positionsAfter,
  positionsFrom,
  type StoredGame,
  type Writer,
} from "./stored-game.ts";

export interface Loaded {
  stored: StoredGame;
  /** The item that follows `stored`, when the version asked for is not the last. */
  next?: LogItem;
}

/** A put that got no answer may still land. The store has long given up on it by then. */
const LOOK_AGAIN_MS = 30_000;

/** Where the state keeps a game's rows that are no part of its log. */
export const gamePartition = (gameId: string) => `game#${gameId}`;

/** A game's changes are announced under the same name. */
export const gameTopic = gamePartition;

/**
 * Has the worker look at a game, which is what `followGame` does. Each append brings one. With `redoFrom`, the rows
 * that the game has put into the lists since that version are written again first.
 */
export const gameJob = defineJob("game", z.object({ gameId: z.string(), redoFrom: z.int().optional() }), {
  lane: "store",
  subjectOf: ({ gameId }) => gameId,
});

export const gameLog = perService(({ store, queue, changes, hosting }) => {
  const reader = createLogReader(store);
  // Items never change, so a cached game is never wrong, only behind.
  const cache = new LRUCache<string, StoredGame>({ max: 1000 });

  function remember(stored: StoredGame): StoredGame {
    const known = cache.peek(stored.id);
    const latest = known && known.game.version >= stored.game.version ? known : stored;
    cache.set(stored.id, stored.hidden || known?.hidden ? { ...latest, hidden: true } : latest);
    return stored;
  }

  /** The game after its last command that ends at or before `version`; the first command always counts. */
  async function loadAt(id: string, version: number): Promise<Loaded | null> {
    const cached = cache.get(id);
    const known = cached && cached.game.version <= version ? cached : undefined;
    // A process that is the store's only writer has seen every append.
    if (known && !hosting.hasPeers) return { stored: known };
    const run = await reader.readBack(id, { from: version, to: version + 1, known });
    if (!run) return null;
    const { start, items } = run;
    const counts = (events: GameEvent[]) => events[0]?.version === 1 || (events.at(-1)?.version ?? 0) <= version;
    const positions = positionsAfter(start.game, items.flatMap((item) => item.commands).filter(counts));
    const trail = extendTrail(start.trail, positions);
    const game = trail.at(-1)?.game;
    if (!game) return null;

    const next = items.find((item) => !item.commands.every(counts));
    const last = items.at(-1);
    if (!next && last?.partial) return null;
    const sinceCheckpoint = start.sinceCheckpoint + items.length;
    const stored = { ...start, id, game, trail, sinceCheckpoint, head: last?.head ?? start.head };
    // Only a game that no item follows has the right `head` and count to append to.
    return next ? { stored, next } : { stored: remember(stored) };
  }

  /**
   * After a put that failed or got no answer, the log may be ahead of the cache. Only a process without peers must
   * drop its copy, since any other asks the store at each load.
   */
  function dropFromCache(id: string): void {
    if (!hosting.hasPeers) cache.delete(id);
  }

  /** Whether the item is now in the log. False: another writer took its version. */
  async function put(id: string, item: LogItem, isOurs = (_rival: LogItem) => false): Promise<boolean> {
    try {
      if (await store.put("log", encodeItem(id, item), null)) return true;
      dropFromCache(id);
      // When an answer is lost, the repeated put fails against our own item.
      const rival = await reader.itemAt(id, item.version);
      return rival !== undefined && (rival.request === item.request || isOurs(rival));
    } catch (error) {
      // The item may be stored all the same, and then nobody else would wake the worker.
      dropFromCache(id);
      queue.appended(gameJob({ gameId: id }), LOOK_AGAIN_MS);
      throw error;
    }
  }

  const announced = new LRUCache<string, number>({ max: 1000 });

  function announceHere({ id, game: { version } }: StoredGame): void {
    announced.set(id, version);
    changes.announceHere({ topic: gameTopic(id), about: id, version });
  }

  function appended(stored: StoredGame): StoredGame {
    remember(stored);
    announceHere(stored);
    queue.appended(gameJob({ gameId: stored.id }));
    return stored;
  }

  return {
    loadAt,

    load: async (id: string): Promise<StoredGame | null> => (await loadAt(id, LATEST))?.stored ?? null,

    /** The game as this process last saw it, with no call to the store. */
    peek: (id: string): StoredGame | undefined => cache.get(id),

    /** Tells this process of an append that another one has made. */
    announceIfForeign(stored: StoredGame): void {
      if (hosting.hasPeers && stored.game.version > (announced.get(stored.id) ?? 0)) announceHere(stored);
    },

    /** Stores the commands that lead to `positions` as one item. Null: another writer came first. */
    async append(before: StoredGame | NewGame, positions: Position[], writer: Writer): Promise<StoredGame | null> {
      const { item, after } = nextItem(before, positions, writer);
      return (await put(before.id, item)) ? appended(after) : null;
    },

    /**
     * Stores a new game of several items, which stays invisible until the last. An earlier item that `isOurs` was
     * left by a broken attempt at the same request. Null: another request has completed the game.
     */
    async appendHistory(game: NewGame, items: Position[][], writer: Writer, isOurs: (rival: LogItem) => boolean) {
      let before: StoredGame | NewGame = game;
      for (const [index, positions] of items.entries()) {
        const partial = index < items.length - 1;
        const { item, after }: ReturnType<typeof nextItem> = nextItem(before, positions, writer);
        if (!(await put(game.id, { ...item, partial }, (rival) => isOurs(rival) && partial))) return null;
        if (!partial) return appended(after);
        before = after;
      }
      throw new RangeError("A history has at least one item");
    },

    /** Hides a game for good. Hiding it again changes nothing. */
    async hide(stored: StoredGame): Promise<void> {
      await store.put("log", hiddenMark(stored.id), null);
      appended({ ...stored, hidden: true });
    },

    /** Every position from the one at `version` to the latest. From version 0, that is the whole game. */
    async positionsSince(stored: StoredGame, version: number): Promise<Position[]> {
      if (stored.trail.some(({ game }) => game.version <= version)) return positionsFrom(stored.trail, version);
      const run = await reader.readBack(stored.id, { from: version, to: stored.game.version });
      if (!run) return [];
      const commands = run.items.flatMap((item) => item.commands);
      return positionsFrom([...run.start.trail, ...positionsAfter(run.start.game, commands)], version);
    },

    /** Up to `limit` events after `version`, and none that is newer than `stored`. */
    async eventsAfter(stored: StoredGame, version: number, limit = LATEST): Promise<GameEvent[]> {
      const to = Math.min(version + limit, stored.game.version);
      if (to <= version) return [];
      let events = stored.trail.flatMap((position) => position.events);
      if ((events[0]?.version ?? LATEST) > version + 1) {
        const run = await reader.readBack(stored.id, { from: version, to });
        events = run?.items.flatMap((item) => item.commands.flat()) ?? [];
      }
      return events.filter((event) => event.version > version && event.version <= to);
    },

    roundUpTo: reader.roundUpTo,
    itemAt: reader.itemAt,
    findByKey: reader.findByKey,
    itemsBy: reader.itemsBy,
  };
});
