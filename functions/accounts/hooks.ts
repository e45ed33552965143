import type { Feature } from "../platform/feature.ts";
import type { Services } from "../platform/services.ts";

/** How the features below accounts hear of an account. Each hook may be called again, after a crash. */
export interface AccountHooks extends Feature {
  /** Erases what the feature holds of a deleted account. */
  forgetPlayer?(services: Services, playerId: string): Promise<void>;
  /** The service may now have to move for this player. */
  autoplayChanged?(services: Services, playerId: string): Promise<void>;
}
