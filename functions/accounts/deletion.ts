// Deleting an account. The request ends every way in, and the worker has each room erase what it holds.
import * as z from "zod";
import { allOf } from "../platform/all-of.ts";
import { inSeconds } from "../platform/clock.ts";
import { defineJob } from "../platform/jobs/job-kind.ts";
import type { Services } from "../platform/services.ts";
import { codes } from "./codes.ts";
import { players } from "./players.ts";
import { tokens } from "./tokens.ts";

/** Has the worker follow up on a player who was deleted or banned, or whose autoplay has changed. */
export const playerJob = defineJob("player", z.object({ playerId: z.string() }), {
  subjectOf: ({ playerId }) => playerId,
});

/** Release 0.1 left no mark of a deletion. Its pending ones show by having neither a profile nor a token. */
export async function wasDeleted(services: Services, playerId: string): Promise<boolean> {
  if (await players(services).isDeleted(playerId)) return true;
  const [profile, held] = await Promise.all([players(services).get(playerId), tokens(services).list(playerId)]);
  return profile === null && held.length === 0;
}

/** Ends every way of signing in. The games stay whole: they hold only the player's id. */
async function closeAccount(services: Services, playerId: string): Promise<void> {
  const profile = await players(services).get(playerId);
  await players(services).delete(playerId);
  await Promise.all([tokens(services).revokeAll(playerId), profile && codes(services).discard(profile.recovery)]);
}

export async function deleteAccount(services: Services, playerId: string): Promise<void> {
  const job = playerJob({ playerId });
  // Set first: should this request die halfway, the timer finishes its work.
  await services.timers.set(job, inSeconds(60));
  await closeAccount(services, playerId);
  await services.queue.send({ job });
}

/** Erases what a room holds of a deleted account. It may be called again, after a crash. */
export type Forgetter = (services: Services, playerId: string) => Promise<void>;

export async function finishDeletion(services: Services, forgetters: Forgetter[], playerId: string): Promise<void> {
  await closeAccount(services, playerId);
  await allOf(forgetters.map((forget) => forget(services, playerId)));
  // A large file takes seconds, which no other job should wait for. The deletion's timer runs this once more.
  services.store.wipeDeleted?.().catch((error: unknown) => services.logger.error("wipe failed", {}, error));
}
