// Whom a player can invite, and whom they have blocked.
import { type AccountHooks, forgetBlocks, setListed } from "../accounts/index.ts";
import { blockPlayer, listBlocks, listBots, listContacts, unblockPlayer } from "./routes.ts";

export const peopleFeature: AccountHooks = {
  routes: [listContacts, listBots, listBlocks, blockPlayer, unblockPlayer],
  async forgetPlayer(services, playerId) {
    await Promise.all([forgetBlocks(services, playerId), setListed(services, playerId, false)]);
  },
};
