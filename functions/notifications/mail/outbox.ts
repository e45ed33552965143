// Letters are the mails that are no notifications. A request only stores one, so it never waits for a mail server.
import * as z from "zod";
import { Language } from "../../accounts/language.ts";
import { inSeconds, now } from "../../platform/clock.ts";
import { randomId } from "../../platform/ids.ts";
import { defineJob, type FieldsOf } from "../../platform/jobs/job-kind.ts";
import type { Services } from "../../platform/services.ts";
import type { Key } from "../../platform/store/state-row.ts";
import { Attempts, firstAttemptAt } from "../attempts.ts";

export const SIGN_IN_MINUTES = 30;

/** How an account has lost an address. `moved` means that another account has taken it. */
const Parting = z.enum(["replaced", "moved", "removed"]);
export type Parting = z.infer<typeof Parting>;

/** A letter's code is made only when it is sent, so it is never stored, and a delay costs it no time. */
const Letter = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("confirmation"), playerId: z.string(), addressId: z.string() }),
  z.object({ kind: z.literal("sign-in"), addressId: z.string(), minutes: z.int().default(SIGN_IN_MINUTES) }),
  z.object({
    kind: z.literal("farewell"),
    playerId: z.string(),
    address: z.string(),
    language: Language,
    parting: Parting.default("replaced"),
  }),
]);
export type Letter = z.infer<typeof Letter>;

/** Release 0.2 only counted the attempts, and kept no status. */
const CountedAttempts = z
  .int()
  .transform((length) => Array.from({ length }, () => ({ at: "", status: null, error: null })));

export const QueuedLetter = Attempts.extend({
  letter: Letter,
  status: Attempts.shape.status.default("pending"),
  attempts: Attempts.shape.attempts.or(CountedAttempts),
});

/** Longer than all attempts take. */
const KEPT_SECONDS = 2 * 86_400;

/** A letter belongs to its player, and goes with their account. A request to sign in has only an address. */
export const letterJob = defineJob("letter", z.object({ owner: z.string(), letterId: z.string() }), {
  lane: "relay",
  subjectOf: ({ owner }) => owner,
});

const partition = (owner: string) => `letters#${owner}`;

export const letterKey = ({ owner, letterId }: FieldsOf<typeof letterJob>): Key => ({
  pk: partition(owner),
  sk: letterId,
});

export async function queueLetter({ state, timers }: Services, letter: Letter): Promise<void> {
  const job = letterJob({
    owner: letter.kind === "sign-in" ? letter.addressId : letter.playerId,
    letterId: randomId(),
  });
  await state.put(letterKey(job), { letter, ...firstAttemptAt(now()) }, new Date(inSeconds(KEPT_SECONDS)));
  await timers.set(job);
}

export const dropLetters = ({ state }: Services, playerId: string): Promise<void> =>
  state.deleteAll(partition(playerId));
