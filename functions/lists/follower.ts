// Keeps the list rows in line with the log. They change when the seating or the status does, not with each move.
import { randomInt } from "node:crypto";
import type { Game } from "../../domain/game.ts";
import { isOver, playerIds, seatAt } from "../../domain/table/seats.ts";
import { playerJob } from "../accounts/deletion.ts";
import { players } from "../accounts/players.ts";
import { type Follower, hasNewDeadline, historySince, type SplitHistory, splitAt } from "../games/followers.ts";
import { gameJob, gameLog } from "../games/log/game-log.ts";
import type { StoredGame } from "../games/log/stored-game.ts";
import { listedTurnOf } from "../games/progress.ts";
import { nowMs, timeAt } from "../platform/clock.ts";
import type { Services } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";
import { inboxOf, listRowsOf, waitingTopic } from "./list-rows.ts";
import { countAheadJob, FEW_GAMES } from "./statistics.ts";
import { listsOf, wantedRows, withoutKeysOf, writeRows } from "./write-rows.ts";

/** This is longer than any run of the worker. */
const CHECK_AFTER_MS = 90_000;

export const listsFollower: Follower = {
  name: "lists",
  async follow(services, news) {
    const { stored, seen, unseen, awaited, deadline, notes } = news;
    const topics = hasNewSeating(news) ? await writeUnderCheck(services, stored, news) : [];
    // A player who has just switched autoplay on may have been read before that, and not yet listed after it.
    const lookAgain = awaited !== null && topics.includes(inboxOf(awaited));

    const turn = listedTurnOf(stored.game, deadline);
    if (turn?.version !== notes.turn?.version || hasNewDeadline(news)) {
      topics.push(...gamesIn({ seen, unseen }).flatMap(inboxOnTurn));
    }
    return {
      notes: { turn },
      lookAgain,
      async afterwards() {
        announce(services, stored.id, topics);
        if (turn?.seat === notes.turn?.seat) return;
        for (const playerId of playerIds(stored.game)) services.changes.announceHere({ topic: waitingTopic(playerId) });
        // Counting after every game would add to the cost of a move. By chance, it is done about once in `FEW_GAMES`.
        if (!isOver(stored.game) || randomInt(FEW_GAMES) > 0) return;
        for (const playerId of playerIds(stored.game)) await services.queue.send({ job: countAheadJob({ playerId }) });
      },
    };
  },
};

/** Writes a game's rows again, since those that were written after `version` cannot be trusted. */
export async function relist(services: Services, gameId: string, version: number): Promise<void> {
  const stored = await gameLog(services).load(gameId);
  if (!stored || stored.imported) return;
  const history = splitAt(await historySince(services, stored, version), version);
  announce(services, gameId, await writeChangedRows(services, stored, history));
}

function announce({ changes }: Services, gameId: string, topics: string[]): void {
  for (const topic of new Set(topics)) changes.announce({ topic, about: gameId });
}

const gamesIn = ({ seen, unseen }: SplitHistory): Game[] => [
  ...(seen ? [seen] : []),
  ...unseen.map(({ game }) => game),
];

function inboxOnTurn(game: Game): string[] {
  const playerId = game.turn && seatAt(game, game.turn.seat).playerId;
  return playerId ? [inboxOf(playerId)] : [];
}

/** All that a game's rows depend on, for telling quickly that they have not changed. */
const seatingOf = ({ status, seats }: Game) =>
  status + seats.map(({ playerId, heldFor, bot, absence }) => `/${playerId},${heldFor},${bot},${absence}`).join("");

const hasNewSeating = ({ seen, unseen }: SplitHistory) =>
  !seen || unseen.some(({ game }) => seatingOf(game) !== seatingOf(seen));

/**
 * A worker that is overtaken while it writes, and then dies, may have spoiled newer rows. A timer outlives it, and has
 * the rows written again. Its time is random, so that no other worker clears it.
 */
async function writeUnderCheck(services: Services, stored: StoredGame, history: SplitHistory): Promise<string[]> {
  const check = gameJob({ gameId: stored.id, redoFrom: history.seen?.version ?? 0 });
  const due = timeAt(nowMs() + CHECK_AFTER_MS + randomInt(10_000));
  await services.timers.keep(check, due);
  const lists = await writeChangedRows(services, stored, history);
  await services.timers.clear(check, due);
  return lists;
}

/**
 * Returns the lists that it has changed. A run that was cut short may have written the rows of any position of
 * `history`, so a row is left alone only if it is the same in all of them.
 */
async function writeChangedRows(services: Services, stored: StoredGame, history: SplitHistory): Promise<string[]> {
  const seatings = new Map(gamesIn(history).map((game) => [seatingOf(game), game]));
  const earlier = [...seatings.values()].map((game) => listRowsOf(stored.id, game, stored.titled));
  const texts = earlier.map((rows) => new Set(rows.map((row) => JSON.stringify(row))));
  const wanted = await wantedRows(services, stored);
  const puts = wanted.filter((row) => !history.seen || !texts.every((rows) => rows.has(JSON.stringify(row))));
  const deletes = withoutKeysOf(earlier.flat(), wanted);
  await writeRows(services, puts, deletes);
  await followUpOnDeleted(services, stored.game, puts);

  // If the game has moved on meanwhile, these writes may have landed after those of another worker.
  const latest = (await gameLog(services).load(stored.id)) ?? stored;
  const isOvertaken = seatingOf(latest.game) !== seatingOf(stored.game) || latest.hidden !== stored.hidden;
  if (isOvertaken) await relist(services, stored.id, history.seen?.version ?? 0);
  return listsOf([...puts, ...deletes]);
}

/** A deletion finds the player's games in their inbox. So it is run again if it came before these rows. */
async function followUpOnDeleted(services: Services, { seats }: Game, rows: Key[]): Promise<void> {
  const occupants = seats.flatMap(({ playerId, heldFor }) => playerId ?? heldFor ?? []);
  const listed = occupants.filter((playerId) => rows.some(({ pk }) => pk === inboxOf(playerId)));
  for (const playerId of await players(services).deletedAmong(listed))
    await services.timers.set(playerJob({ playerId }));
}
