import * as z from "zod";
import { Count, PlayerId, Rules, SeatNumber, Status, Time, TurnSeconds, Visibility } from "../../domain/terms.ts";
import { type Names, occupantOf } from "../../domain/views/view.ts";
import { OccupantView } from "../../domain/views/view-schema.ts";
import { players } from "../accounts/players.ts";
import { titlesOf } from "../games/titles.ts";
import { pollList } from "../platform/http/long-poll.ts";
import { operation } from "../platform/http/operation.ts";
import { cursorTo, listOf, pageOf, pageQuery, readCursor } from "../platform/http/pages.ts";
import { wait } from "../platform/http/parameters.ts";
import { invalid } from "../platform/problems.ts";
import type { Services } from "../platform/services.ts";
import { GAMES_SEARCHED, type InboxItem, isMyTurn, searchInbox, shortestClock } from "./inbox.ts";
import { inboxOf, LOBBY, Summary, waitingTopic } from "./list-rows.ts";

const ListedGame = z
  .object({
    id: z.string(),
    title: z.string().optional(),
    status: Status,
    visibility: Visibility,
    practice: z.boolean(),
    rules: Rules,
    turnSeconds: TurnSeconds,
    createdAt: Time,
    seats: z.array(OccupantView.meta({ id: "Occupant" })),
  })
  .meta({ id: "ListedGame" });

const MyGame = z
  .object({
    ...ListedGame.shape,
    seat: SeatNumber.describe("This is your seat."),
    myTurn: z.boolean(),
    waitingFor: SeatNumber.optional().describe("While the game is playing, this is the seat on turn."),
    deadline: Time.nullable().describe("Your time runs out then. It is null unless it is your turn."),
    version: Count.optional().describe("On your turn, this is the game's version."),
    invited: z
      .boolean()
      .describe("The seat is held for you, as a guest or for a rematch: join to take it, or resign to decline."),
    standIn: z.boolean().describe("A bot plays your seat until you join again."),
    resigned: z.boolean(),
    endedAt: Time.optional().describe("Once the game is over, this says when it ended."),
    scores: z.array(Count).optional().describe("Once the game is over, this holds each seat's score."),
    winners: z.array(SeatNumber).optional().describe("Once the game is over, this holds the winners' seats."),
  })
  .meta({ id: "MyGame" });

type TitledSummary = Summary & { title?: string };

async function withTitles<Game extends Summary>(services: Services, games: Game[]): Promise<(Game & TitledSummary)[]> {
  const titles = await titlesOf(services, games);
  return games.map((game) => (titles.has(game.id) ? { ...game, title: titles.get(game.id) } : game));
}

function listed(summary: TitledSummary, names: Names): z.infer<typeof ListedGame> {
  const { id, title, status, visibility, practice, rules, turnSeconds, createdAt } = summary;
  const seats = summary.seats.map((occupant, seat) => occupantOf(occupant, seat, names));
  return { id, title, status, visibility, practice, rules, turnSeconds, createdAt, seats };
}

/**
 * As much of an item as the inbox shows. The rest, such as another player's deadline, must not change the page's tag.
 */
export const shownOf = (item: Omit<InboxItem, "sortKey">) => ({
  entry: item.entry,
  waitingFor: item.turn?.seat,
  turn: isMyTurn(item) ? item.turn : null,
});

export function myGame({ entry, waitingFor, turn }: ReturnType<typeof shownOf>, names: Names): z.infer<typeof MyGame> {
  const { seat, result } = entry;
  const own = entry.seats[seat];
  return {
    ...listed(entry, names),
    seat,
    myTurn: Boolean(turn),
    waitingFor,
    deadline: turn?.deadline ?? null,
    ...(turn && { version: turn.version }),
    invited: own?.playerId === null,
    standIn: own?.absence === "timed-out",
    resigned: own?.absence === "resigned",
    ...(result && { endedAt: result.endedAt, scores: result.scores, winners: result.winners }),
  };
}

const playersIn = (games: Summary[]) => games.flatMap(({ seats }) => seats.flatMap((seat) => seat.playerId ?? []));

const listMyGames = operation({
  id: "listMyGames",
  method: "get",
  path: "/v1/me/games",
  tag: "Playing over days",
  summary: "List my games",
  description:
    "This list is your inbox. Your turns come first, by deadline. Then come the games that are playing, " +
    "waiting, finished and abandoned, each newest first. With `If-None-Match` and `wait` it waits until the " +
    "page changes, so one poll serves all your games. The list may be a moment behind a move, so read the " +
    "game before you act. `turn=mine` with any `status` but `playing` gets 400. With `with` or `result`, a " +
    `request looks through ${GAMES_SEARCHED} games at most, so a page may be short or empty and still have a \`next\`.`,
  access: "read",
  query: z.object({
    turn: z.enum(["mine"]).optional().describe("Only the games in which you must act are listed."),
    status: Status.optional().describe("Only the games with this status are listed."),
    with: PlayerId.optional().describe("Only the games in which this player has a seat too are listed."),
    result: z
      .enum(["won", "lost"])
      .optional()
      .describe("Only the finished games with this result for your seat are listed. A shared win is `won`."),
    wait,
    ...pageQuery,
  }),
  headers: ["If-None-Match"],
  answer: { status: 200, description: "A page of your games.", schema: listOf("MyGameList", MyGame) },
  problems: [],
  reserve: "playing",
  handle(call) {
    const { turn, status, with: mateId, result, cursor, limit } = call.query;
    if (turn && status && status !== "playing")
      throw invalid("/status", "It is nobody's turn unless a game is playing");
    const { playerId } = call.caller;
    const section = turn ? "turn" : status;
    const list = [`${inboxOf(playerId)} ${section}`, mateId, result].join(" ").trimEnd();
    const after = readCursor(list, cursor);
    const look = async () => {
      const query = { only: section, after, limit, addWork: call.addWork } as const;
      const { items, resumeAfter } = await searchInbox(call.services, playerId, query, { with: mateId, result });
      const next = resumeAfter === undefined ? null : cursorTo(list, resumeAfter);
      const entries = await withTitles(
        call.services,
        items.map(({ entry }) => entry),
      );
      const shown = entries.map((entry, index) => shownOf({ entry, turn: items[index]?.turn }));
      return { items: shown, next, playerIds: playersIn(entries) };
    };
    const topics = turn ? inboxOf(playerId) : [inboxOf(playerId), waitingTopic(playerId)];
    return pollList(call, topics, players(call.services), look, myGame, () => shortestClock(call.services, playerId));
  },
});

const listOpenGames = operation({
  id: "listOpenGames",
  method: "get",
  path: "/v1/games",
  tag: "Playing over days",
  summary: "List the lobby",
  description:
    "The lobby lists the public games with a free seat, newest first. It waits for a change as `listMyGames` does.",
  access: "watch",
  query: z.object({ wait, ...pageQuery }),
  headers: ["If-None-Match"],
  answer: { status: 200, description: "A page of open games.", schema: listOf("Lobby", ListedGame) },
  problems: [],
  handle(call) {
    const { cursor, limit } = call.query;
    const after = readCursor(LOBBY, cursor);
    const look = async () => {
      const rows = await call.services.state.list(LOBBY, { prefix: "", after }, Summary, limit + 1);
      const { items, next } = pageOf(LOBBY, rows, limit, ({ sk }) => sk);
      const games = await withTitles(
        call.services,
        items.map(({ data }) => data),
      );
      return { items: games, next, playerIds: playersIn(games) };
    };
    return pollList(call, LOBBY, players(call.services), look, listed);
  },
});

export const LIST_ROUTES = [listMyGames, listOpenGames];
