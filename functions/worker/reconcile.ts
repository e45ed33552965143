// Does whatever is due in one game: lists, notices, the timer, and a move that nobody else will make.
// It works from the log and its own progress alone, so wake-ups may come twice, late or out of order.
import { deadlineOf } from "../../domain/clock.ts";
import type { Game } from "../../domain/game.ts";
import { botInCharge, seatAt } from "../../domain/seats.ts";
import { notify } from "../notifications/notify.ts";
import type { Services } from "../services.ts";
import { NO_PROGRESS, type Progress } from "../store/progress.ts";
import type { StoredGame } from "../store/stored-game.ts";
import { actFor, type Deputy, deputyFor, isSlow } from "./deputy.ts";
import { type Notice, noticesOf } from "./notices.ts";
import { updateLists } from "./update-lists.ts";

/** The reminder comes when this share of a step's time is left. */
const REMINDER_SHARE = 0.25;

export async function reconcile(services: Services, gameId: string, redoFrom?: number): Promise<void> {
  const [read, stored] = await Promise.all([services.progress.read(gameId), services.log.load(gameId)]);
  if (!stored || stored.replay) return;
  const done = read?.data ?? NO_PROGRESS;
  if (done.version > stored.game.version) {
    // Either another worker overtook us between the two reads, or the log was restored to an earlier day.
    const latest = (await services.log.load(gameId))?.game.version ?? 0;
    if (latest < done.version) throw new Error(`The lists are ahead of the log of game ${gameId}: rebuild them`);
    return reconcile(services, gameId, redoFrom);
  }

  const from = Math.min(redoFrom ?? done.version, done.version);
  const deputy = await deputyFor(services, stored.game);
  let next: Progress | null;
  try {
    next = await followUp(services, stored, done, from, deputy);
    const isIdle = from === next.version && next.due === done.due && next.reminded === done.reminded;
    if (!isIdle && !(await services.progress.advance(gameId, read, next))) next = null;
  } catch (error) {
    // A plain retry would trust the progress of a worker that overtook us.
    if (redoFrom === undefined) await services.timers.set({ type: "game", gameId, redoFrom: from });
    throw error;
  }
  // We raced with another worker, and may have spoiled its rows.
  if (!next) return reconcile(services, gameId, from);

  if (done.due !== null && done.due !== next.due) await services.timers.clear({ type: "game", gameId }, done.due);
  if (!deputy) return;
  const { version, updatedAt } = stored.game;
  // A search must not hold up other games. As a timer it outlives a lost message, and duplicates share one row.
  if (isSlow(deputy)) await services.timers.set({ type: "bot", gameId, version }, updatedAt);
  // One move only: storing it wakes the worker again.
  else await actFor(services, stored, deputy);
}

async function followUp(services: Services, stored: StoredGame, done: Progress, from: number, deputy?: Deputy) {
  const { id: gameId, game } = stored;
  const now = Date.now();
  const positions = await services.log.positionsSince(stored, Math.max(from, game.forkedAt && game.forkedAt + 1));
  // What a fork copied happened to other players.
  const since = Math.max(done.version, game.forkedAt);
  const events = positions.flatMap((position) => position.events).filter(({ version }) => version > since);

  const notices = noticesOf(game, events);
  const awaited = deputy ? null : awaitedPlayer(game);
  const isReminderDue = awaited !== null && !isReminded(game, done) && now >= reminderTime(game);
  if (awaited && game.turn) {
    const tell = (type: Notice["type"], occasion: string) => notices.push({ type, playerId: awaited, occasion });
    if (events.some(({ type }) => type === "turnStarted")) tell("game.turn", String(game.moves));
    if (isReminderDue) tell("game.reminder", game.turn.deadline);
  }

  const next = { ...done, version: game.version, reminded: isReminderDue ? game.version : done.reminded };
  next.due = timerFor(game, done.due, now);
  await Promise.all([
    updateLists(services, gameId, positions, from),
    ...notices.map((notice) => notify(services, stored, notice)),
    next.due !== null && next.due !== done.due && services.timers.set({ type: "game", gameId }, next.due),
  ]);
  return next;
}

function awaitedPlayer(game: Game): string | null {
  const seat = game.turn && seatAt(game, game.turn.seat);
  return seat && !botInCharge(seat) ? seat.playerId : null;
}

const isReminded = (game: Game, { reminded }: Progress) => reminded === game.version;

const reminderTime = (game: Game) => Date.parse(game.turn?.deadline ?? "") - game.turnSeconds * 1000 * REMINDER_SHARE;

/** A timer that is early enough stays: most moves then cost no write for it. Every unfinished game has one. */
function timerFor(game: Game, due: string | null, now: number): string | null {
  const deadline = deadlineOf(game);
  if (deadline === null) return null;
  const wanted = game.turn && reminderTime(game) > now ? reminderTime(game) : Date.parse(deadline);
  if (due !== null && Date.parse(due) > now && Date.parse(due) <= wanted) return due;
  return new Date(wanted > now ? wanted : now + 1000).toISOString();
}
