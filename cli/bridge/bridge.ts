// `help-game bot`: lets any bot of the command line play on a site.
import { setMaxListeners } from "node:events";
import { ApiError, type Client, createClient, type GameView } from "../../client/index.ts";
import { sleep } from "../../client/pauses.ts";
import { HOST_SEAT } from "../../domain/table/seats.ts";
import { apiFault } from "../api-fault.ts";
import { loadBot } from "../bots/load-bot.ts";
import { BotFault, type LoadedBot } from "../bots/loaded-bot.ts";
import { counted, print } from "../io/print.ts";
import { ownSiteAndToken } from "../links.ts";
import type { JsonOption } from "../options.ts";
import { stopRequested } from "../stop-requested.ts";
import { BadInput, UserError } from "../user-error.ts";
import { clubLinkIn, isMember, joinClub } from "./club.ts";
import { trackPositions } from "./positions.ts";
import { gameLine, note } from "./report.ts";
import { queueTurns, TooLate } from "./turn-queue.ts";

export interface BridgeOptions extends JsonOption {
  club?: string;
  url?: string;
  moveSeconds: number;
}

interface Bridge extends BridgeOptions {
  name: string;
  bot: LoadedBot;
  client: Client;
  site: string;
  clubId: string | undefined;
  signal: AbortSignal;
}

/** A site that has never answered probably has another address, which the user should hear soon. */
const FIRST_ATTEMPTS = 3;

const PAUSE_AFTER_REFUSAL_MS = 5000;

export async function playOnSite(name: string, options: BridgeOptions): Promise<void> {
  const { ownSite: site, token } = ownSiteAndToken(options.url);
  if (!token) throw new BadInput("Set HELP_TOKEN to the token of the bot's player.");
  const link = options.club === undefined ? undefined : clubLinkIn(options.club);
  const bot = await loadBot(name, options.moveSeconds).catch((fault: unknown) => {
    throw fault instanceof BotFault ? new BadInput(`The bot ${name} could not be loaded: ${fault.message}`) : fault;
  });
  const stopper = new AbortController();
  const { signal } = stopper;
  setMaxListeners(0, signal);
  stopRequested().then(() => stopper.abort());

  try {
    const { client, me } = await connect(site, token, signal);
    const club = link && (await joinClub(client, site, link, signal));
    bot.start?.();
    note(`${name} plays as ${me.name} on ${site}${club ? `, in the club ${club.name}` : ""}. Ctrl-C stops it.`);
    await playUntilStopped({ ...options, name, bot, client, site, clubId: club?.id, signal });
  } catch (error) {
    if (!signal.aborted) throw apiFault(error, site, "HELP_TOKEN");
  } finally {
    stopper.abort();
    await bot.close();
    // A module may have left a timer or a socket that would keep us running.
    if (bot.isModule) setTimeout(() => process.exit(), 1000).unref();
  }
}

/** Once the site has answered, this client waits for it however long it is away. */
async function connect(site: string, token: string, signal: AbortSignal) {
  let hasAnswered = false;
  let isAway = false;
  const client = createClient({
    baseUrl: site,
    token,
    retryForMs: Number.POSITIVE_INFINITY,
    onRetry({ error, failures }) {
      const isLimit = error instanceof ApiError && error.status === 429;
      if (!hasAnswered && !isLimit) {
        if (failures >= FIRST_ATTEMPTS) throw error;
        return;
      }
      if (!isAway) note(`${site} ${isLimit ? "limits our requests" : "does not answer"}. The bot keeps trying.`);
      isAway = true;
    },
    onRecover() {
      if (isAway) note(`${site} answers again.`);
      isAway = false;
    },
  });
  const me = await client.getMe({ signal });
  if (!me?.scopes) throw new UserError(`${site} does not answer as a HELP! site does: check the address.`);
  if (me.scopes.every((scope) => scope === "read")) {
    throw new UserError("The token in HELP_TOKEN may only read. A bot needs one with the scope play.");
  }
  hasAnswered = true;
  return { client, me };
}

async function playUntilStopped(bridge: Bridge): Promise<void> {
  const { name, bot, client, site, moveSeconds, json = false, signal } = bridge;
  const positions = trackPositions(client);
  const turns = queueTurns(bot, {
    now: client.now,
    moveSeconds,
    signal,
    onFault({ message }, { view }, pauseSeconds) {
      note(`The bot ${name} failed in the game ${view.id}: ${message}`);
      if (pauseSeconds) note(`It is started again in ${counted(pauseSeconds, "second")}.`);
    },
  });

  const play = () =>
    client.play(({ view, events }) => turns.move(positions.during(view, events)), {
      signal,
      onInvitation: (game) => isWelcome(bridge, game),
      async onEnd(game) {
        await print(gameLine(game, json));
        turns.end(await positions.atEnd(game, signal));
      },
      // `play` tries the game again by itself.
      onError(error, gameId) {
        if (error instanceof BotFault || error instanceof TooLate) return;
        if (!(error instanceof ApiError) || error.status === 401) throw error;
        note(`${site} refused a request in the game ${gameId}: ${error.message}.`);
      },
    });

  while (!signal.aborted) {
    await play().catch((error: unknown) => {
      // The client gives up at a long limit, and at a proxy's 404 while the site behind it restarts.
      if (!(error instanceof ApiError) || (error.problem && error.status !== 429)) throw error;
      note(`${site} refused a request: ${error.message}. The bot keeps trying.`);
      return sleep(error.retryAfterMs ?? PAUSE_AFTER_REFUSAL_MS, signal);
    });
  }
}

async function isWelcome({ client, clubId, signal }: Bridge, { id, seats }: GameView): Promise<boolean> {
  const host = seats[HOST_SEAT];
  if (clubId === undefined || (await isMember(client, clubId, host?.playerId ?? null, signal))) return true;
  note(`The bot declines the game ${id}, since ${host?.name} is not in the club.`);
  return false;
}
