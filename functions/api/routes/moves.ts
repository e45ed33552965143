// A move: one query beside the token's read, then one put beside the names'. A warm instance needs only the put.
import * as z from "zod";
import { legalMoves } from "../../../domain/legal-moves.ts";
import { Move } from "../../../domain/terms.ts";
import type { Loaded } from "../../store/game-log.ts";
import { positionsAfter, type StoredGame, type Writer } from "../../store/stored-game.ts";
import type { Token } from "../../store/tokens.ts";
import { accepted, commit, currentView, decideOn } from "../commands.ts";
import { admit, GameView, openGame, requireSeat } from "../game-view.ts";
import { isRetryOf, writerOf } from "../idempotency.ts";
import { type Call, operation } from "../operation.ts";
import { GameParams, Version } from "../parameters.ts";
import { Problem } from "../problems.ts";

const MoveRequest = z
  .strictObject({ version: Version.describe("The `version` of the view in which you chose the move."), move: Move })
  .meta({ id: "MoveRequest" });

type MoveCall = Call<Token, { id: string }, unknown, z.infer<typeof MoveRequest>>;

export const makeMove = operation({
  id: "makeMove",
  method: "post",
  path: "/v1/games/{id}/moves",
  tag: "Games",
  summary: "Make a move",
  description:
    "Send one of `you.legalMoves` with the view's `version`. The answer shows the game after your move and what " +
    "the rules do by themselves (draws, skips, scores, a new deal), before any bot's move. " +
    "It is checked for `version-conflict`, `game-not-playing` and `not-your-turn`, in this order.",
  access: "play",
  params: GameParams,
  headers: ["Idempotency-Key"],
  body: { schema: MoveRequest, example: { version: 17, move: { type: "number", card: "11" } } },
  answer: { status: 200, description: "The move is stored.", schema: GameView },
  problems: ["not-a-player", "version-conflict", "game-not-playing", "not-your-turn", "illegal-move"],

  async readEarly({ services: { log }, params: { id }, body: { version } }) {
    const stored = log.peek(id);
    const isCached = stored?.game.version === version;
    return { isCached, loaded: isCached ? ({ stored } as Loaded) : await log.loadAt(id, version) };
  },

  async handle(call, { isCached, loaded }) {
    const { version } = call.body;
    const writer = writerOf(call);
    const stored = loaded?.stored.game.version === version && !loaded.next ? loaded.stored : undefined;
    const decision = stored && decideMove(call, stored);
    const answer = stored && decision?.ok && (await commit(call, stored, decision, writer));
    if (answer) return answer;
    // A cached game may be behind, and a lost race has a winner: then only the log can say what happened.
    const isBehind = isCached || decision?.ok;
    return explain(call, writer, isBehind ? await call.services.log.loadAt(call.params.id, version) : loaded);
  },
});

const decideMove = ({ caller, body }: MoveCall, stored: StoredGame) =>
  decideOn(stored, { type: "move", playerId: caller.playerId, move: body.move });

/** Answers a move that was not appended: as a retry of one that was, or with the first reason against it. */
async function explain(call: MoveCall, writer: Writer, loaded: Loaded | null): Promise<GameView> {
  const { version } = call.body;
  if (loaded?.next?.version === version + 1 && isRetryOf(writer, loaded.next.idempotency)) {
    const [{ game } = loaded.stored] = positionsAfter(loaded.stored.game, loaded.next.commands);
    return currentView(call, { ...loaded.stored, game, head: loaded.next.head });
  }
  const mayBeOld = loaded && (loaded.next || loaded.stored.game.version > version);
  const stored = mayBeOld ? await openGame(call, call.params.id) : admit(call, loaded?.stored ?? null);
  requireSeat(call, stored);
  if (stored.game.version === version) {
    const decision = decideMove(call, stored);
    if (!decision.ok && decision.code === "illegal-move") {
      throw new Problem(decision.code, decision.detail, { legalMoves: legalMoves(stored.game) });
    }
    accepted(decision);
  }
  const latest = stored.game.version;
  throw new Problem("version-conflict", `The game is at version ${latest}, not ${version}`, { version: latest });
}
