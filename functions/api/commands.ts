// Load, decide, append: how a request changes a game. A move takes the shorter way of routes/moves.ts.
import { type Command, type Decision, decide } from "../../domain/decide.ts";
import type { Game, Position } from "../../domain/game.ts";
import { NOT_A_PLAYER } from "../../domain/refusals.ts";
import type { Player } from "../../domain/terms.ts";
import { secondsAfter } from "../../domain/time.ts";
import { randomId } from "../ids.ts";
import { StoreUnavailable } from "../store/dynamo.ts";
import { lastVersionOf } from "../store/log-reader.ts";
import type { NewGame, StoredGame, Writer } from "../store/stored-game.ts";
import type { Token } from "../store/tokens.ts";
import { admit, type GameView, gameView, namesIn, namesShown } from "./game-view.ts";
import { isRetryOf, writerOf } from "./idempotency.ts";
import type { Call } from "./operation.ts";
import { invalid, Problem } from "./problems.ts";

const ATTEMPTS = 25;

export const playerOf = ({ playerId, external }: Token): Player => ({ playerId, external });

export const now = (): string => new Date().toISOString();

export function accepted(decision: Decision): Position {
  if (decision.ok) return { game: decision.game, events: decision.events };
  if (decision.code === "invalid-request") throw invalid("", decision.detail);
  // Only the worker can be too early.
  throw new Problem(decision.code === "too-early" ? "internal-error" : decision.code, decision.detail);
}

/** Appends, and reads the names beside the put. Null: another writer came first. */
export async function commit(call: Call, before: StoredGame | NewGame, position: Position, writer: Writer) {
  const [stored, names] = await Promise.all([
    call.services.log.append(before, position, writer),
    // A stored move must be answered as a success, even without names.
    namesIn(call, position.game).catch(() => new Map()),
  ]);
  return stored && gameView(call, stored, names);
}

/** The answer that the request with this key got the first time, if there was one. */
export async function firstAnswer(call: Call, id: string, writer: Writer): Promise<GameView | undefined> {
  const { log, receipts } = call.services;
  if (!writer.idempotency) return undefined;
  const { key } = writer.idempotency;
  const [item, receipt] = await Promise.all([log.findByKey(id, key), receipts.find(id, key)]);
  const earlier = item?.idempotency ? { ...item.idempotency, version: lastVersionOf(item) } : receipt;
  if (!earlier || !isRetryOf(writer, { key, body: earlier.body })) return undefined;
  const loaded = await log.loadAt(id, earlier.version);
  return loaded ? currentView(call, loaded.stored) : undefined;
}

export const currentView = async (call: Call, stored: StoredGame): Promise<GameView> =>
  gameView(call, stored, await namesShown(call, stored));

/** Runs a command that names no version, again if another writer comes first. */
export async function runCommand(call: Call<Token>, id: string, command: Command, invite?: string): Promise<GameView> {
  const { log, receipts } = call.services;
  const writer = writerOf(call);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const loaded = await log.load(id);
    // After the load: a twin that is not found yet will then make our append fail.
    const repeated = loaded && (await firstAnswer(call, id, writer));
    if (repeated) return repeated;

    const stored = admit(call, loaded, invite);
    const position = accepted(decideOn(stored, command));
    if (position.events.length > 0) {
      const answer = await commit(call, stored, position, writer);
      if (answer) return answer;
    } else if (!writer.idempotency || (await receipts.keep(id, writer.idempotency, stored.game.version))) {
      return currentView(call, stored);
    }
  }
  throw new StoreUnavailable("The game is being changed by too many requests at once");
}

export const decideOn = ({ game, replay }: { game: Game; replay: boolean }, command: Command): Decision =>
  replay ? { ok: false, ...NOT_A_PLAYER } : decide(game, command, now());

/** A timer before a game's first item: should the first wake-up be lost, the worker still finds the game. */
export const expectGame = ({ services }: Call, gameId: string) =>
  services.timers.set({ type: "game", gameId }, secondsAfter(now(), 60));

/** Stores a game's first command. Null: the id is taken. */
export async function openTable(call: Call, id: string, position: Position, writer: Writer): Promise<GameView | null> {
  await expectGame(call, id);
  return commit(call, { id, invite: randomId(22), replay: false }, position, writer);
}

/** The answer to a request whose game already exists: the id came from its key, so it is a retry. */
export async function answerRetry(call: Call, id: string, writer: Writer): Promise<GameView> {
  const answer = await firstAnswer(call, id, writer);
  if (!answer) throw new StoreUnavailable("A new game's id was taken");
  return answer;
}
