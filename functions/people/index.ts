// Whom a player can invite, and whom they have blocked.
import { type AccountHooks, forgetBlocks, setListed } from "../accounts/index.ts";

export const peopleFeature: AccountHooks = {
  loadRoutes: () => import("./routes.ts"),
  async forgetPlayer(services, playerId) {
    await Promise.all([forgetBlocks(services, playerId), setListed(services, playerId, false)]);
  },
};
