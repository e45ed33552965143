// Holds the log's raw items to what the clients were told, without the service's own reader.
import { isDeepStrictEqual } from "node:util";
import { verify } from "../../domain/history/verify.ts";
import { apiAt } from "../support/api.ts";

/** Each game's items, in order. It closes the store. */
export async function readRawLog(store) {
  const log = new Map();
  for await (const { game, version, commands, head } of store.scan("log")) {
    const [{ at, events }] = JSON.parse(commands);
    if (!log.has(game)) log.set(game, []);
    log.get(game).push({ version, at, events, head: Buffer.from(head).toString("hex") });
  }
  await store.close();
  for (const items of log.values()) items.sort((a, b) => a.version - b.version);
  return log;
}

// A deadline is the only fact that follows from the server's clock.
const timeless = (events) => events.map(({ deadline: _deadline, ...fact }) => fact);

/** One line for each disagreement. A move without an answer may be in the log or not. */
export function audit({ games, moves }, log) {
  const faults = [];
  const explained = new Set();
  for (const { gameId, version, events, answers, refusals } of moves) {
    const fault = (what) => faults.push(`${what}: game ${gameId}, version ${version}`);
    const item = log.get(gameId)?.find((candidate) => candidate.version === version + 1);
    const isStored = item !== undefined && isDeepStrictEqual(timeless(item.events), timeless(events));
    if (isStored) explained.add(item);
    if (answers.length > 0 && !isStored) fault("acknowledged, but not in the log");
    // Only the view of a game that is over has a head.
    const isTrue = (view) => view.version === version + events.length && (!view.head || view.head === item.head);
    if (isStored && !answers.every(isTrue)) fault("acknowledged with another version or head");
    if (isStored && refusals.length > 0) fault("refused, but in the log");
    for (const refusal of refusals) if (refusal !== "409 version-conflict") fault(`refused with ${refusal}`);
    if (!item && refusals.length > 0) fault("refused without a rival in the log");
  }
  // A move that was stored twice leaves an item that no request explains.
  for (const { id, opening } of games) {
    const strays = (log.get(id) ?? []).filter((item) => item.version > opening && !explained.has(item));
    for (const { version } of strays) faults.push(`stored, but never sent: game ${id}, item ${version}`);
  }
  for (const [id, items] of log) {
    let next = 1;
    for (const { version, events } of items) {
      if (version !== next) faults.push(`gap or overlap: game ${id}, item ${version}`);
      next = version + events.length;
    }
  }
  return faults;
}

/** The games whose export does not verify against the head that their last mover was given. */
export async function unsoundGames(url, { games }) {
  const unsound = [];
  for (const { id, head } of games) {
    const { body } = await apiAt(url).get(`/v1/games/${id}/export`);
    if (!head || verify(body, { head }).verdict !== "sound") unsound.push(id);
  }
  return unsound;
}
