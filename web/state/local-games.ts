// The games that run on this device. Each is a log of ordinary events in the browser's storage.

import { signal } from "@preact/signals";
import { unknown } from "valibot";
import * as z from "zod";
import { accepted, type Command, createGame, decide } from "../../domain/decide.ts";
import { GameEvent } from "../../domain/events.ts";
import { fold } from "../../domain/evolve.ts";
import type { Position } from "../../domain/game.ts";
import type { BotLevel, Move, Rules } from "../../domain/terms.ts";
import { LONGEST_TURN_SECONDS } from "../../domain/time.ts";
import type { Names } from "../../domain/views/view.ts";
import { isKept, read, write } from "../base/stored.ts";
import { localIds, newLocalId } from "./local-ids.ts";
import { newEntropy } from "./session.ts";

/** Every later release must open this. A change needs a new `version`, and a way to read the earlier ones. */
const Saved = z.object({
  version: z.literal(1),
  /** By player id. */
  names: z.record(z.string(), z.string()),
  events: z.array(GameEvent),
});

/** Its `events` are the whole log. */
export interface LocalGame extends Position {
  id: string;
  names: Names;
}

/** Grows whenever this tab or another has changed a game. */
export const localChanges = signal(0);
const changed = () => {
  localChanges.value = localChanges.peek() + 1;
};
addEventListener("storage", changed);

/** An `unreadable` game is damaged, or of a later release. It stays as it is until it is deleted. */
export function readLocalGame(id: string): LocalGame | "missing" | "unreadable" {
  if (!localIds().includes(id)) return "missing";
  try {
    const { names, events } = Saved.parse(read(id, unknown()));
    return { id, names: new Map(Object.entries(names)), events, game: fold(events) };
  } catch {
    return "unreadable";
  }
}

function save(id: string, names: Names, events: GameEvent[]): void {
  write(id, { version: 1, names: Object.fromEntries(names), events } satisfies z.infer<typeof Saved>);
  changed();
}

const playerAt = (seat: number) => ({ playerId: `person-${seat}`, external: false });
const newSecret = () => newEntropy() + newEntropy();

/** Deals a game in which the people sit before the bots, and returns its id. */
export function startLocalGame(people: string[], bots: BotLevel[], rules: Rules): string {
  const now = new Date().toISOString();
  const seating = { seats: people.length + bots.length, host: playerAt(0), heldFor: [], bots };
  // Whoever holds the device could read the secret, which is what `practice` says.
  const secrecy = { visibility: "private", practice: true, secret: newSecret() } as const;
  // The log wants a time for each move, but nothing on this device ever lets it run out.
  const terms = { rules, turnSeconds: LONGEST_TURN_SECONDS };
  let { game, events } = accepted(createGame({ ...seating, ...secrecy, ...terms }, now));
  for (let seat = 1; seat < people.length; seat++) {
    const joined = accepted(decide(game, { type: "join", player: playerAt(seat) }, now));
    [game, events] = [joined.game, [...events, ...joined.events]];
  }
  const id = newLocalId();
  save(id, new Map(people.map((name, seat) => [playerAt(seat).playerId, name])), events);
  return id;
}

/** Begins a game against bots with the first seat's `move` in a position of another game, and returns its id. */
export function playOnLocally(from: Position, move: Move, name: string): string {
  const now = new Date().toISOString();
  const player = playerAt(0);
  const bots = from.game.seats.slice(1).map(() => "normal" as const);
  const forked = accepted(decide(from.game, { type: "fork", seat: 0, player, bots, secret: newSecret() }, now));
  const moved = accepted(decide(forked.game, { type: "move", playerId: player.playerId, move }, now));
  const id = newLocalId();
  save(id, new Map([[player.playerId, name]]), [...from.events, ...forked.events, ...moved.events]);
  return id;
}

/** The command counts only for the position that was `seen`. If another tab has moved since, that move stands. */
export function moveInLocalGame(seen: LocalGame, command: Command): void {
  const { id, names, game, events } = seen;
  const present = readLocalGame(id);
  const isCurrent = typeof present !== "string" && present.game.version === game.version;
  if (isCurrent) save(id, names, [...events, ...accepted(decide(game, command, new Date().toISOString())).events]);
  else changed();
}

/** The games that a full or blocked storage has not taken as they now stand. */
export const unkeptIds = (): string[] => localIds().filter((id) => !isKept(id));

export function deleteLocalGame(id: string): void {
  write(id, undefined);
  // There may be room for them now.
  for (const other of unkeptIds()) write(other, read(other, unknown()));
  changed();
}

addEventListener("beforeunload", (event) => {
  if (unkeptIds().length > 0) event.preventDefault();
});
