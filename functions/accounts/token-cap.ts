// The cap on a player's tokens. Signing in is never refused, so it bounds only those made for bots and apps.
import type { Scope } from "../platform/caller.ts";
import { Problem } from "../platform/problems.ts";
import type { Services } from "../platform/services.ts";
import type { Profile } from "./players.ts";
import { revokeTokens } from "./revoke.ts";
import { tokens } from "./tokens.ts";

export const MAX_TOKENS = 200;

const holdsMoreThan = async (services: Services, playerId: string, count: number) =>
  (await tokens(services).list(playerId, undefined, count + 1)).length > count;

const refusal = () => new Problem("limit-reached", `You have ${MAX_TOKENS} tokens: revoke one first`);

export async function requireRoomForToken(services: Services, playerId: string): Promise<void> {
  if (await holdsMoreThan(services, playerId, MAX_TOKENS - 1)) throw refusal();
}

/** It counts the tokens again after its write, since requests that race for the last place all pass the first check. */
export async function issueWithinCap(services: Services, profile: Profile, name: string, scopes: Scope[]) {
  const issued = await tokens(services).issue(profile, name, scopes);
  if (await holdsMoreThan(services, profile.id, MAX_TOKENS)) {
    await revokeTokens(services, profile.id, (id) => id === issued.token.id);
    throw refusal();
  }
  return issued;
}
