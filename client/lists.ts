// Every list in two forms: one page, and an iterator over all its items.
import type { AfterOptions, InviteOptions, PageOptions } from "./options.ts";
import type { Transport } from "./transport.ts";
import type {
  ChatMessage,
  Delivery,
  GameEvent,
  GameExport,
  ListedGame,
  MyGame,
  Page,
  Query,
  Schemas,
  Token,
  Webhook,
} from "./types.ts";

export type MyGamesOptions = PageOptions & Pick<Query<"listMyGames">, "turn" | "status" | "with" | "result">;
export type EventsOptions = PageOptions & AfterOptions & InviteOptions;

export async function* itemsOf<Item, Options extends PageOptions>(
  options: Options,
  list: (options: Options) => Promise<Page<Item>>,
): AsyncGenerator<Item, void> {
  let page = await list(options);
  yield* page.items;
  while (page.next !== null) {
    page = await list({ ...options, cursor: page.next });
    yield* page.items;
  }
}

export function listCalls({ repeatable }: Transport) {
  const pages = {
    listOpenGames: ({ signal, ...query }: PageOptions = {}): Promise<Page<ListedGame>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/games", { ...init, params: { query } })),

    listMyGames: ({ signal, ...query }: MyGamesOptions = {}): Promise<Page<MyGame>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/games", { ...init, params: { query } })),

    listEvents: (id: string, { signal, invite, ...query }: EventsOptions = {}): Promise<Page<GameEvent>> =>
      repeatable({ signal, invite }, (api, init) =>
        api.GET("/v1/games/{id}/events", { ...init, params: { path: { id }, query } }),
      ),

    listChat: (id: string, { signal, ...query }: PageOptions & AfterOptions = {}): Promise<Page<ChatMessage>> =>
      repeatable({ signal }, (api, init) =>
        api.GET("/v1/games/{id}/chat", { ...init, params: { path: { id }, query } }),
      ),

    listMyExports: ({ signal, ...query }: PageOptions = {}): Promise<Page<GameExport>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/exports", { ...init, params: { query } })),

    listMyClubs: ({ signal, ...query }: PageOptions = {}): Promise<Page<Schemas["Club"]>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/clubs", { ...init, params: { query } })),

    listTokens: ({ signal, ...query }: PageOptions = {}): Promise<Page<Token>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/tokens", { ...init, params: { query } })),

    listWebhooks: ({ signal, ...query }: PageOptions = {}): Promise<Page<Webhook>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/webhooks", { ...init, params: { query } })),

    listDeliveries: (id: string, { signal, ...query }: PageOptions = {}): Promise<Page<Delivery>> =>
      repeatable({ signal }, (api, init) =>
        api.GET("/v1/me/webhooks/{id}/deliveries", { ...init, params: { path: { id }, query } }),
      ),

    listPushSubscriptions: ({ signal, ...query }: PageOptions = {}): Promise<Page<Schemas["PushSubscription"]>> =>
      repeatable({ signal }, (api, init) => api.GET("/v1/me/push-subscriptions", { ...init, params: { query } })),
  };

  return {
    ...pages,
    openGames: (options: PageOptions = {}) => itemsOf(options, pages.listOpenGames),
    myGames: (options: MyGamesOptions = {}) => itemsOf(options, pages.listMyGames),
    events: (id: string, options: EventsOptions = {}) => itemsOf(options, (page) => pages.listEvents(id, page)),
    chat: (id: string, options: PageOptions & AfterOptions = {}) =>
      itemsOf(options, (page) => pages.listChat(id, page)),
    myExports: (options: PageOptions = {}) => itemsOf(options, pages.listMyExports),
    myClubs: (options: PageOptions = {}) => itemsOf(options, pages.listMyClubs),
    tokens: (options: PageOptions = {}) => itemsOf(options, pages.listTokens),
    webhooks: (options: PageOptions = {}) => itemsOf(options, pages.listWebhooks),
    deliveries: (id: string, options: PageOptions = {}) => itemsOf(options, (page) => pages.listDeliveries(id, page)),
    pushSubscriptions: (options: PageOptions = {}) => itemsOf(options, pages.listPushSubscriptions),
  };
}
