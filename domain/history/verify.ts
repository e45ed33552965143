// Checks an export from nothing but itself: the chain, every shuffle, and every decision.
import * as z from "zod";
import { chainOf } from "../chain.ts";
import type { Position } from "../game.ts";
import { isOver } from "../seats.ts";
import { differenceFrom } from "./difference.ts";
import { ExportedSeat, FORMAT, FORMAT_VERSION, type GameExport, namesOf, summarize } from "./export.ts";
import { NotJson, parseJson } from "./json-text.ts";
import { type Fault, redecide } from "./redecide.ts";

export type Verification =
  | { verdict: "sound"; head: string; document: GameExport; positions: Position[] }
  /** `version` is the first event that is wrong; null when the fault lies outside the events. */
  | { verdict: "unsound"; version: number | null; reason: string }
  | { verdict: "unreadable"; reason: string };

export interface VerifyOptions {
  /** The chain's last entry, from a source that you trust. Without it, a legal history could replace the true one. */
  head?: string;
}

const Envelope = z.looseObject({
  id: z.string(),
  seats: z.array(ExportedSeat),
  events: z.array(z.unknown()),
  chain: z.array(z.unknown()),
});

const unreadable = (reason: string): Verification => ({ verdict: "unreadable", reason });
const unsound = (reason: string): Verification => ({ verdict: "unsound", version: null, reason });

/** Verifies a file's content, however an editor or a shell has re-saved it. */
export function verifyFile(content: Uint8Array | string, options?: VerifyOptions): Verification {
  try {
    const document = parseJson(content);
    return document === undefined ? unreadable("The file is empty") : verify(document, options);
  } catch (error) {
    if (error instanceof NotJson) return unreadable(`The file ${error.message}`);
    throw error;
  }
}

/** Verifies a parsed export. */
export function verify(document: unknown, options: VerifyOptions = {}): Verification {
  const { format, formatVersion } = Object(document) as Record<string, unknown>;
  if (format !== FORMAT) return unreadable(`This is JSON, but no game export: it lacks "format": "${FORMAT}"`);
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION) {
    return unreadable(`The export has the newer format version ${formatVersion}; this release reads ${FORMAT_VERSION}`);
  }
  if (formatVersion !== FORMAT_VERSION) return unreadable("The export has no valid format version");
  const envelope = Envelope.safeParse(document);
  const [issue] = envelope.error?.issues ?? [];
  if (!envelope.success) return unreadable(`The export's ${issue?.path.join(".")} is not usable: ${issue?.message}`);

  const { events, chain, seats } = envelope.data;
  const { positions, fault: ruleFault } = redecide(events);
  const game = positions.at(-1)?.game;
  const ending =
    !ruleFault && !(game && isOver(game))
      ? { version: events.length + 1, reason: "is missing: the game is not over" }
      : undefined;
  const faults = [ruleFault, ending, chainFault(events, chain)].flatMap((fault) => fault ?? []);
  const [first] = faults.sort((a, b) => a.version - b.version);
  if (first) return { verdict: "unsound", version: first.version, reason: `Event ${first.version} ${first.reason}` };

  const games = positions.map((position) => position.game);
  for (const [field, expected] of Object.entries(summarize(games, namesOf({ seats })))) {
    const difference = differenceFrom(expected, envelope.data[field], field);
    if (difference) return unsound(`The export disagrees with its events: ${difference}`);
  }
  const head = String(chain.at(-1));
  if (options.head !== undefined && options.head.trim().toLowerCase() !== head) {
    return unsound(`The history is legal, but it is another one: its chain ends in ${head}, not in the given head`);
  }
  return { verdict: "sound", head, document: document as GameExport, positions };
}

function chainFault(events: unknown[], chain: unknown[]): Fault | undefined {
  const index = chainOf(events).findIndex((hash, position) => hash !== chain[position]);
  if (index >= 0) return { version: index + 1, reason: "does not match its entry in the hash chain" };
  return chain.length > events.length
    ? { version: events.length + 1, reason: "is missing: the hash chain has it" }
    : undefined;
}
