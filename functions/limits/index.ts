// The caps on a player's games. They need the player's inbox, so they stand below the lists.
import type { GameHooks } from "../games/index.ts";
import { spend } from "../platform/allowances.ts";
import { claimPlace, forgetOpenings } from "./open-games.ts";

export const limitsFeature: GameHooks = {
  async beforeOpening(services, opening) {
    await claimPlace(services, opening);
    await spend(services, "gamesPerDay", opening.hostId);
  },
  forgetPlayer: forgetOpenings,
};
