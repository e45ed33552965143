// Being away is autoplay `all`, perhaps with an end. The end needs no timer: while a player is away their moves are
// made at once, so none is waiting then. A profile whose `awayUntil` has passed is simply read as being back.
import * as z from "zod";
import { hasPassed } from "../platform/clock.ts";
import { invalid } from "../platform/problems.ts";

export const Autoplay = z.enum(["off", "forced", "all"]);

/** The fields of a profile that say who makes the player's moves. */
export const Presence = z.object({
  autoplay: Autoplay,
  awayUntil: z.string().optional(),
  /** While away: what `autoplay` was before. */
  autoplayBefore: Autoplay.optional(),
});
export type Presence = z.infer<typeof Presence>;

const present = (autoplay: Presence["autoplay"]): Presence => ({
  autoplay,
  awayUntil: undefined,
  autoplayBefore: undefined,
});

export function presenceNow({ autoplay, awayUntil, autoplayBefore = "off" }: Presence): Presence {
  if (autoplay !== "all") return present(autoplay);
  return awayUntil && hasPassed(awayUntil) ? present(autoplayBefore) : { autoplay, awayUntil, autoplayBefore };
}

export interface PresenceChange {
  autoplay?: Presence["autoplay"];
  awayUntil?: string | null;
}

/** What a change leaves out stays as it is. `before` is as of now. */
export function changePresence(before: Presence, { autoplay = before.autoplay, awayUntil }: PresenceChange): Presence {
  if (awayUntil && autoplay !== "all") throw invalid("/awayUntil", 'awayUntil goes with autoplay "all"');
  if (awayUntil && hasPassed(awayUntil)) throw invalid("/awayUntil", "awayUntil must lie in the future");
  if (autoplay !== "all") return present(autoplay);
  return {
    autoplay,
    awayUntil: awayUntil === undefined ? before.awayUntil : (awayUntil ?? undefined),
    autoplayBefore: before.autoplayBefore ?? before.autoplay,
  };
}
