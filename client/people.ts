// Whom a player can invite, and whom they have blocked.
import { itemsOf } from "./lists.ts";
import type { CallOptions, PageOptions } from "./options.ts";
import type { Transport } from "./transport.ts";
import type { Page, Schemas } from "./types.ts";

export function peopleCalls({ repeatable }: Transport) {
  const pages = {
    listContacts: ({ signal, ...query }: PageOptions = {}): Promise<Page<Schemas["Contact"]>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/contacts", { ...init, params: { query } })),

    listBots: ({ signal, ...query }: PageOptions = {}): Promise<Page<Schemas["Person"]>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/bots", { ...init, params: { query } })),

    listBlocks: ({ signal, ...query }: PageOptions = {}): Promise<Page<Schemas["Person"]>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/blocks", { ...init, params: { query } })),
  };

  return {
    ...pages,
    contacts: (options: PageOptions = {}) => itemsOf(options, pages.listContacts),
    bots: (options: PageOptions = {}) => itemsOf(options, pages.listBots),
    blocks: (options: PageOptions = {}) => itemsOf(options, pages.listBlocks),

    blockPlayer: (playerId: string, options: CallOptions = {}): Promise<void> =>
      repeatable(options, (api, init) =>
        api.PUT("/v1/me/blocks/{playerId}", { ...init, params: { path: { playerId } } }),
      ),

    unblockPlayer: (playerId: string, options: CallOptions = {}): Promise<void> =>
      repeatable(options, (api, init) =>
        api.DELETE("/v1/me/blocks/{playerId}", { ...init, params: { path: { playerId } } }),
      ),
  };
}
