// The move of the `hard` bot. It searches, so it is a job of its own.
import * as z from "zod";
import type { Move } from "../../../domain/terms.ts";
import { seenBy } from "../../../domain/views/sight.ts";
import { gameLog } from "../../games/log/game-log.ts";
import type { StoredGame } from "../../games/log/stored-game.ts";
import { defineJob, type FieldsOf } from "../../platform/jobs/job-kind.ts";
import type { Services } from "../../platform/services.ts";
import { decideOn } from "../commands.ts";
import { accepted } from "../problems.ts";
import { type BotQuestion, quickMove } from "./think.ts";

/** A process that also answers requests searches on another thread. */
export type Think = (question: BotQuestion) => Move | Promise<Move>;

export const searchJob = defineJob(
  "bot",
  z.object({ gameId: z.string(), version: z.int(), owner: z.string().optional() }),
  // All of a host's games have one share of the lane, so that they cannot starve those of others.
  { lane: "thread", subjectOf: ({ gameId, owner }) => owner ?? gameId },
);

export async function searchAndMove(
  services: Services,
  think: Think,
  { gameId, version }: FieldsOf<typeof searchJob>,
): Promise<void> {
  const log = gameLog(services);
  const stored = await log.load(gameId);
  if (stored?.game.version !== version) return;
  const position = accepted(decideOn(stored, { type: "botMove", move: await search(services, think, stored) }));
  await log.append(stored, [position], { actor: "bot" });
}

async function search(services: Services, think: Think, stored: StoredGame): Promise<Move> {
  const seat = stored.game.turn?.seat ?? null;
  // Each deal wipes out what was known of the cards, so earlier rounds tell nothing.
  const events = await gameLog(services).roundUpTo(stored.id, stored.game.version);
  try {
    return await think({ level: "hard", ...seenBy(seat, { game: stored.game, events }) });
  } catch (error) {
    // A bot has no clock, so a search that keeps failing would freeze the game.
    services.logger.error("search failed", { gameId: stored.id }, error);
    return quickMove(stored.game, "normal");
  }
}
