import { allOf } from "../platform/all-of.ts";
import type { Services } from "../platform/services.ts";
import type { AccountHooks, TokenEnded } from "./hooks.ts";
import { tokens } from "./tokens.ts";

/** Ends some of a player's tokens, and whatever the other features have tied to them. */
export async function revokeTokens(services: Services, playerId: string, hasEnded: TokenEnded): Promise<void> {
  const features: AccountHooks[] = services.features;
  const tellFeatures = () => allOf(features.map((feature) => feature.tokensEnded?.(services, playerId, hasEnded)));
  const ids = (await tokens(services).list(playerId)).map(({ id }) => id).filter(hasEnded);
  // The features are told before, so that a failure leaves the token in the list, to be revoked again. They are told
  // again afterwards, for whatever the token has made meanwhile.
  await tellFeatures();
  await tokens(services).revoke(playerId, ids);
  await tellFeatures();
}
