// What is paid apart from moves: measured requests, times stated assumptions.
import { PING_MS } from "../../client/socket.ts";
import { pauseAfter } from "../../functions/platform/http/long-poll.ts";
import { figure, report, sum } from "../figures.ts";
import type { Deployment } from "./deployment.ts";
import type { LiveUsage } from "./live.ts";
import type { GameUsage } from "./moves.ts";
import { dollars, MONTHLY, PRICES, type Usage } from "./prices.ts";
import type { Reads } from "./requests.ts";

const HOUR = 3600;
const MONTH = 30 * 24 * HOUR;

/** Lambda keeps five long polls of 20 s open on an idle queue. */
const QUEUE_POLLS = (5 * MONTH) / 20;

const PLAYERS = 1000;
const GAMES = (PLAYERS * 10) / 4;
const HOURS_WATCHED = PLAYERS * 5;
const VISITS = PLAYERS * 30;
const CHAT_LINES = GAMES * 10;
/** As many as are online on average. */
const OPEN_LOBBIES = Math.ceil((HOURS_WATCHED * HOUR) / MONTH);

type Line = [what: string, dollars: number];

/** An hour of a client that obeys Retry-After, and asks again at once after news. */
function watching({ news, unchanged }: Reads, secondsPerMove: number) {
  const polls = { news: 0, unchanged: 0 };
  for (let now = 0, seen = 0; now < HOUR; polls.unchanged++) {
    const lastMove = now - (now % secondsPerMove);
    if (lastMove > seen) polls.news++;
    seen = lastMove;
    now += pauseAfter(new Date(Date.now() - (now - lastMove) * 1000).toISOString());
  }
  return {
    polls: polls.news + polls.unchanged,
    cost: polls.news * dollars(news) + polls.unchanged * dollars(unchanged),
  };
}

function reportBill(title: string, lines: Line[]): number {
  const all = sum(lines.map(([, amount]) => amount));
  report(title, ["", "$"], [...lines, ["Total", all]]);
  return all;
}

export function reportMonths(
  { sweepMinutes, alarms, secrets }: Deployment,
  sweep: Usage,
  reads: Reads,
  game: GameUsage,
  live: LiveUsage,
) {
  const sweeps = MONTH / (sweepMinutes * 60);
  const idle = reportBill("An idle month, before any free tier", [
    [`${sweeps} sweeps`, sweeps * dollars(sweep)],
    [
      `${figure(QUEUE_POLLS)} empty queue polls (assumed: five pollers, $${figure(PRICES.queueRequests * 1e6)} a million)`,
      QUEUE_POLLS * PRICES.queueRequests,
    ],
    [`${alarms} alarms (assumed: $${MONTHLY.alarm} each)`, alarms * MONTHLY.alarm],
    [`${secrets} secrets (assumed: $${MONTHLY.secret} each)`, secrets * MONTHLY.secret],
  ]);

  const [busy, silent] = [watching(reads, 10), watching(reads, HOUR)];
  report(
    "An hour of watching a game, at the pace of Retry-After, with cold caches",
    ["", "Polls", "$"],
    [
      ["A move every 10 s", busy.polls, busy.cost],
      ["No move after the hour began", silent.polls, silent.cost],
    ],
  );

  const socketHour = dollars({ socketMinutes: 60 }) + ((HOUR * 1000) / PING_MS.latest) * dollars(live.ping);
  const hintedHour = socketHour + (HOUR / 10) * (dollars(live.hint) + dollars(reads.news));
  const moves = GAMES * game.moves;
  reportBill(`A month for ${figure(PLAYERS)} players, with cold caches, without notifications and CloudFront`, [
    [`Seating ${figure(GAMES)} games: ten for each player, four at a table`, GAMES * dollars(game.setup)],
    [`${figure(moves)} moves`, moves * dollars(game.move)],
    ["A look at the inbox and at the game before each move", moves * (dollars(reads.inbox) + dollars(reads.news))],
    [`${figure(HOURS_WATCHED / PLAYERS)} hours each of watching a move every 10 s`, HOURS_WATCHED * hintedHour],
    [`${VISITS / PLAYERS} visits each, with a socket of their own`, VISITS * dollars(live.visit)],
    ["A hint to the inbox before each move", moves * dollars(live.hint)],
    [`${CHAT_LINES / GAMES} chat lines in each game, read by all four`, CHAT_LINES * dollars(live.chatLine)],
    [
      `Each seat that is taken, hinted to ${OPEN_LOBBIES} open lobbies and read by them`,
      GAMES * 4 * OPEN_LOBBIES * (dollars(live.hint) + dollars(live.lobby)),
    ],
    [
      `Storing a year of such games (assumed: $${figure(MONTHLY.storedByte * 2 ** 30)} a GB with its backup)`,
      12 * GAMES * game.storedBytes * MONTHLY.storedByte,
    ],
    ["The idle month", idle],
  ]);
}
