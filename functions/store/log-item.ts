// The stored form of the log. docs/architecture.md describes it; every release must read what any earlier one wrote.
import * as z from "zod";
import { GameEvent } from "../../domain/events.ts";
import { type Item, UnreadableItem } from "./dynamo.ts";

const ITEM_FORMAT = 1;

/** What belongs to a game, but to none of its events or exports. */
const Label = z.object({ invite: z.string(), replay: z.boolean() });
export type Label = z.infer<typeof Label>;

/** Hashes of a request's idempotency key (with its player and path) and of its body. */
export interface Idempotency {
  key: string;
  body: string;
}

export interface LogItem {
  /** The version of the item's first event. */
  version: number;
  /** One command's events; only an import or a fork packs several commands into an item. */
  commands: GameEvent[][];
  actor: string;
  /** Random, so that a writer knows its own item again. */
  request: string;
  idempotency?: Idempotency;
  /** The hash chain's entry for the item's last event. */
  head: string;
  /** More items follow before the game is whole. */
  partial?: boolean;
  /** On the first item, and beside every checkpoint. */
  label?: Label;
  /** The game before this item, packed. */
  checkpoint?: Uint8Array;
}

export function encodeItem(gameId: string, item: LogItem): Item {
  const commands = item.commands.map((events) => ({
    at: events[0]?.at,
    events: events.map(({ version: _version, at: _at, ...fact }) => fact),
  }));
  return {
    game: { S: gameId },
    version: { N: String(item.version) },
    format: { N: String(ITEM_FORMAT) },
    commands: { S: JSON.stringify(commands) },
    actor: { S: item.actor },
    request: { S: item.request },
    head: { B: Buffer.from(item.head, "hex") },
    ...(item.idempotency && { key: { S: item.idempotency.key }, body: { S: item.idempotency.body } }),
    ...(item.partial && { partial: { BOOL: true } }),
    ...(item.label && { label: { S: JSON.stringify(item.label) } }),
    ...(item.checkpoint && { checkpoint: { B: item.checkpoint } }),
  };
}

const StoredCommands = z.array(z.object({ at: z.string(), events: z.array(z.looseObject({})).min(1) })).min(1);

export function decodeItem(item: Item): LogItem {
  const place = `Item ${item.version?.N} of game ${item.game?.S}`;
  const format = Number(item.format?.N);
  // A later format is upcast here, from the older ones.
  if (format !== ITEM_FORMAT)
    throw new UnreadableItem(`${place} has format ${format}; this release reads ${ITEM_FORMAT}`);
  try {
    const version = Number(item.version?.N);
    let next = version;
    const commands = StoredCommands.parse(JSON.parse(present(item.commands?.S))).map(({ at, events }) =>
      events.map((fact) => asWritten({ version: next++, at, ...fact })),
    );
    return {
      version,
      commands,
      actor: present(item.actor?.S),
      request: present(item.request?.S),
      head: Buffer.from(present(item.head?.B)).toString("hex"),
      idempotency: item.key && { key: present(item.key.S), body: present(item.body?.S) },
      partial: item.partial?.BOOL,
      label: item.label && Label.parse(JSON.parse(present(item.label.S))),
      checkpoint: item.checkpoint?.B,
    };
  } catch {
    throw new UnreadableItem(`${place} is damaged`);
  }
}

/** Checked, but kept as it is: the hash chain covers an event exactly as it was first written. */
function asWritten(event: unknown): GameEvent {
  GameEvent.parse(event);
  return event as GameEvent;
}

function present<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new TypeError("An attribute is missing");
  return value;
}
