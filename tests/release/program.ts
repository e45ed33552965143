// A program written against the last release. It is compiled, never run. Add to it after a release, and change nothing.
import type * as Api from "help-game/client";
import { ApiError, ConnectionError, createClient } from "help-game/client";
import * as help from "help-game/domain";

const signal = AbortSignal.timeout(1000);
const keyed: Api.KeyOptions = { signal, idempotencyKey: "key" };
const invited: Api.InviteOptions = { signal, invite: "invite" };
const paged: Api.PageOptions = { signal, cursor: "cursor", limit: 10 };

const options: Api.ClientOptions = {
  baseUrl: "https://help.example",
  token: "token",
  fetch: (request) => fetch(request),
  timeoutMs: 1,
  retryForMs: 1,
  onRetry: ({ error, failures, delayMs }: Api.Retry) => console.log(error.message, failures + delayMs),
  onRecover: () => {},
  sleep: async (_ms: number, _signal?: AbortSignal) => {},
};
const client: Api.Client = createClient(options);

export async function keepAnAccount(): Promise<string[]> {
  const { token, recoveryCode } = await createClient({ baseUrl: "" }).signUp({ name: "North", bot: true }, { signal });
  const signedIn = await client.signIn({ code: (await client.createDeviceCode()).code });
  const autoplay: Api.Autoplay = "all";
  const me: Api.Me = await client.updateMe({ name: "East", autoplay });
  const stats: Api.Stats = await client.getMyStats();
  const made = await client.createToken({ name: "Bot", scopes: ["play"] });
  await client.revokeToken(made.id);
  const webhook = await client.createWebhook({ url: "https://hooks.example", events: ["game.rematch"] });
  const delivery: Api.Delivery = await client.testWebhook(webhook.id);
  await client.deleteWebhook(webhook.id);
  const push = await client.createPushSubscription({ endpoint: "", keys: { p256dh: "", auth: "" } });
  await client.deletePushSubscription(push.id);
  console.log(await client.checkHealth(), await client.getPushKey(), await client.getMe(), stats);
  const replaced = await client.replaceRecoveryCode();
  await client.deleteMe();
  return [token, recoveryCode, signedIn.token, me.name, made.token, webhook.secret, delivery.id, replaced.recoveryCode];
}

export async function play(level: Api.BotLevel): Promise<help.Verification> {
  const request: Api.NewGameRequest = { seats: 3, bots: [level], rules: { pointsToWin: 1 }, visibility: "private" };
  const { id, invite } = await client.createGame(request, keyed);
  await client.joinGame(id, { invite, entropy: "dice" }, keyed);
  await client.freeSeat(id, 1, keyed);
  await client.startGame(id, {}, keyed);
  const game: Api.GameView = await client.waitForTurn(id);
  const seats: Api.Seat[] = game.seats;
  const hand: Api.Card[] | undefined = game.you?.hand;
  const move: Api.Move = help.BOTS.normal({ view: game, events: [], random: Math.random });
  await client.makeMove({ id, version: game.version }, move, keyed);
  await client.makeMove(await client.getGame(id, { ...invited, at: 1, seat: 0, hands: true }), { type: "zap" });
  const line: Api.ChatMessage = await client.sendChat(id, { text: `${seats[0]?.name} ${hand}` }, keyed);
  for (const act of [client.giveMoreTime, client.resign, client.rematch]) await act(id, keyed);
  const text: string = await client.getTranscript(id, invited);
  const document: Api.GameExport = await client.getExport(id, invited);
  await client.forkGame((await client.importReplay(document, keyed)).id, { at: 30, bots: ["easy", "hard"] }, invited);
  console.log(line.text, text);
  return help.verify(document);
}

export async function readLists(id: string, status: Api.Status) {
  const open: Api.Page<Api.ListedGame> = await client.listOpenGames(paged);
  const mine: Api.Page<Api.MyGame> = await client.listMyGames({ ...paged, status });
  const events: Api.Page<Api.GameEvent> = await client.listEvents(id, { ...paged, ...invited, after: 1 });
  const chat: Api.Page<Api.ChatMessage> = await client.listChat(id, { ...paged, after: 1 });
  const exported: Api.Page<Api.GameExport> = await client.listMyExports(paged);
  const tokens: Api.Page<Api.Token> = await client.listTokens(paged);
  const webhooks: Api.Page<Api.Webhook> = await client.listWebhooks(paged);
  const deliveries: Api.Page<Api.Delivery> = await client.listDeliveries(id, paged);
  const next: string | null = (await client.listPushSubscriptions(paged)).next;
  const iterators: AsyncIterable<object>[] = [
    ...[client.openGames(), client.myGames(), client.events(id), client.chat(id), client.myExports()],
    ...[client.tokens(), client.webhooks(), client.deliveries(id), client.pushSubscriptions()],
  ];
  return { open, mine, events, chat, exported, tokens, webhooks, deliveries, next, iterators };
}

export function watch(id: string) {
  const game: AsyncIterable<Api.GameUpdate> = client.watchGame(id, { ...invited, after: 1 });
  const mine: AsyncIterable<Api.Page<Api.MyGame>> = client.watchMyGames({ signal, status: "playing" });
  const open: AsyncIterable<Api.Page<Api.ListedGame>> = client.watchOpenGames({ signal });
  const chat: AsyncIterable<Api.ChatMessage[]> = client.watchChat(id, { signal, after: 1 });
  return { game, mine, open, chat };
}

export function explain(error: unknown): string | number | undefined {
  if (error instanceof ConnectionError) return new ConnectionError("https://help.example", error.cause).message;
  const { status, code, problem, retryAfterMs } = error instanceof ApiError ? error : new ApiError(503, {}, 1000);
  const conflict: Api.ProblemCode = "version-conflict";
  const document: Api.Problem | undefined = problem;
  return code === conflict ? document?.detail : (retryAfterMs ?? status);
}

export const firstMove: help.Bot = ({ view }: help.BotInput) => view.you?.legalMoves[0] ?? { type: "no" };

export function playOffline(now: string, level: help.BotLevel): string {
  const player: help.Player = { playerId: "north", external: false };
  const rules: help.Rules = { pointsToWin: 3, helperScores: false };
  const table = { seats: 3, host: player, heldFor: [], bots: [level], turnSeconds: 60, practice: false, secret: "s" };
  const setup: help.Setup = { ...table, visibility: "unlisted", rules };
  const created: help.Decision = help.createGame(setup, now);
  if (!created.ok) return `${created.code}: ${created.detail}`;

  const events: help.GameEvent[] = created.events;
  const game: help.Game = help.fold(events, help.evolve(null, events[0]));
  const names: help.Names = new Map([["north", "North"]]);
  const view: help.TableView = help.view(game, 0, names);
  const seen: help.SeenEvent[] = events.map((event) => help.redact(event, null));
  const moves: help.Move[] = [...help.legalMoves(game), help.BOTS[level]({ view, events: seen, random: Math.random })];
  const { playerId } = player;
  const commands: help.Command[] = [
    { type: "join", player, entropy: "dice" },
    { type: "start", playerId, bot: level },
    { type: "freeSeat", playerId, seat: 1 },
    { type: "move", playerId, move: moves[0] },
    { type: "botMove", move: { type: "number", card: "1" } },
    { type: "timeOut", move: { type: "give", card: "x" } },
    { type: "giveTime", playerId },
    { type: "resign", playerId },
    { type: "expire" },
    { type: "fork", seat: 0, player, bots: [level, level], secret: "s" },
  ];
  console.log(commands.map((command) => help.decide(game, command, now).ok));
  console.log(game.version + game.moves, game.turn?.deadline, game.seats[0].hand, game.row[0].value, game.winners);
  const document: help.GameExport = help.exportGame("id", events, names);
  return help.transcript(document);
}

export function audit(file: Uint8Array, head: string): string {
  const trusted: help.VerifyOptions = { head };
  const result = help.verifyFile(file, trusted);
  if (result.verdict === "unreadable") return result.reason;
  if (result.verdict === "unsound") return `${result.version} ${result.reason}`;
  const deck: help.Card[] = help.shuffle(help.DECK, help.shuffleKey("secret", ["dice"]), "label");
  const numbers: help.NumberCard[] = help.CARDS.filter(help.isNumber);
  const chain: string[] = help.chainOf(result.positions[0].events, result.head);
  return [help.commitmentTo("secret"), help.copiesOf(deck[0]), ...numbers, ...chain, result.document.id].join();
}
