// Looking back at games that are over: their exports, and a player's statistics.

import * as z from "zod";
import { exportGame, GameExport } from "../../domain/history/export.ts";
import { transcript } from "../../domain/history/transcript.ts";
import { Count, PlayerId } from "../../domain/terms.ts";
import { BANNED, bannedProblem } from "../accounts/players.ts";
import { GAME_NOT_FINISHED, readGame, requireOver, seatOfReader } from "../games/access.ts";
import { EventSchema } from "../games/event-schemas.ts";
import { allNames } from "../games/game-view.ts";
import { gameLog } from "../games/log/game-log.ts";
import type { StoredGame } from "../games/log/stored-game.ts";
import { GameParams, readerOf } from "../games/routes.ts";
import { endedGames } from "../lists/inbox.ts";
import { statisticsOf } from "../lists/statistics.ts";
import { type Call, operation } from "../platform/http/operation.ts";
import { listOf, pageOf, pageQuery, readCursor } from "../platform/http/pages.ts";

/** Half of Lambda's 6 MB: the body travels as an escaped string. */
const PAGE_BYTES = 3_000_000;
const LOADS_AT_ONCE = 10;

export const ExportSchema = GameExport.extend({ events: z.array(EventSchema) }).meta({
  id: "GameExport",
  description:
    "An export is a game that is over, with every field of every event. `/export.schema.json` is its JSON Schema.",
});

async function exportOf(call: Call, stored: StoredGame): Promise<GameExport> {
  const [events, names] = await Promise.all([
    gameLog(call.services).eventsAfter(stored, 0),
    allNames(call.services, stored),
  ]);
  return exportGame(stored.id, events, names);
}

async function download(call: Call, id: string, extension: string): Promise<GameExport> {
  const stored = await readGame(call.services, id, readerOf(call));
  const isOwn = seatOfReader(stored, readerOf(call)) !== null || stored.uploader === call.caller?.playerId;
  if (call.caller?.banned && !isOwn) throw bannedProblem();
  requireOver(stored, "A game can be exported");
  call.setHeader("content-disposition", `attachment; filename="help-${stored.id}.${extension}"`);
  return exportOf(call, stored);
}

const getExport = operation({
  id: "getExport",
  method: "get",
  path: "/v1/games/{id}/export",
  tag: "Histories",
  summary: "Export a game",
  description: "Returns a finished or abandoned game as one document, which anyone can check offline.",
  access: "watch",
  evenIfBanned: true,
  params: GameParams,
  headers: ["Help-Invite"],
  answer: { status: 200, description: "The export.", schema: ExportSchema },
  problems: [GAME_NOT_FINISHED, BANNED],
  work: 20,
  handle: (call) => download(call, call.params.id, "json"),
});

const getTranscript = operation({
  id: "getTranscript",
  method: "get",
  path: "/v1/games/{id}/transcript",
  tag: "Histories",
  summary: "Read a game as text",
  description: "Tells a finished or abandoned game in English, for people to read. Its wording may change.",
  access: "watch",
  evenIfBanned: true,
  params: GameParams,
  headers: ["Help-Invite"],
  answer: { status: 200, description: "The transcript.", schema: z.string(), isText: true },
  problems: [GAME_NOT_FINISHED, BANNED],
  work: 20,
  handle: async (call) => transcript(await download(call, call.params.id, "txt")),
});

const listMyExports = operation({
  id: "listMyExports",
  method: "get",
  path: "/v1/me/exports",
  tag: "Histories",
  summary: "Export all my games",
  description:
    "Lists the exports of your finished games and then of your abandoned ones, each newest first. A page ends " +
    "early at 3 MB. A banned player may call this too.",
  access: "read",
  evenIfBanned: true,
  query: z.object(pageQuery),
  answer: { status: 200, description: "A page of exports.", schema: listOf("GameExportList", ExportSchema) },
  problems: [],
  async handle(call) {
    const log = gameLog(call.services);
    const { cursor, limit } = call.query;
    const list = `exports#${call.caller.playerId}`;
    const rows = await endedGames(call.services, call.caller.playerId, readCursor(list, cursor), limit + 1);

    const loaded: (GameExport | null)[] = [];
    let bytes = 0;
    while (loaded.length < Math.min(limit, rows.length) && bytes <= PAGE_BYTES) {
      const batch = rows.slice(loaded.length, Math.min(limit, loaded.length + LOADS_AT_ONCE)).map(async ({ data }) => {
        const stored = await log.load(data.id);
        return stored && !stored.hidden ? exportOf(call, stored) : null;
      });
      for (const document of await Promise.all(batch)) {
        bytes += Buffer.byteLength(JSON.stringify(document));
        if (bytes <= PAGE_BYTES || loaded.length === 0) loaded.push(document);
      }
    }
    return {
      items: loaded.flatMap((document) => document ?? []),
      next: pageOf(list, rows, loaded.length, ({ sk }) => sk).next,
    };
  },
});

const Stats = z
  .object({
    games: Count.describe("The other counts are over these games too."),
    wins: Count.describe("A shared win counts as one."),
    theirWins: Count.optional().describe("With `with`, that player won this many. A win can be yours and theirs."),
    rounds: Count,
    helpGiven: Count.describe("You were asked for help, and gave a card."),
    helpFailed: Count.describe("You were asked for help, and had nothing that fitted."),
    practiceGames: Count.describe("This many of `games` had a seed or were forks. A fork counts from its start."),
    practiceWins: Count.describe("This many of `wins` came from practice games."),
  })
  .meta({ id: "Stats" });

const getMyStats = operation({
  id: "getMyStats",
  method: "get",
  path: "/v1/me/stats",
  tag: "Histories",
  summary: "My statistics",
  description:
    "The figures cover your finished games, and those that were abandoned because every player resigned, which " +
    "nobody has won. Games that never started and imports do not count.",
  access: "read",
  query: z.object({
    only: z
      .enum(["own"])
      .optional()
      .describe(
        "Leaves out practice games, and what a bot or the clock did in your seat. A game that a bot finished for you " +
          "counts, but not as a win. Moves by autoplay count as your own. The same goes for `theirWins`.",
      ),
    with: PlayerId.optional().describe(
      "Only the games in which this player had a seat too are counted. An unknown id has none.",
    ),
  }),
  answer: { status: 200, description: "The counts.", schema: Stats },
  problems: [],
  work: 20,
  async handle({ services, caller, query }) {
    const { theirWins, ...counts } = (await statisticsOf(services, caller.playerId, query.with))[query.only ?? "all"];
    return query.with ? { ...counts, theirWins } : counts;
  },
});

export const EXPORT_ROUTES = [getExport, getTranscript, listMyExports, getMyStats];
