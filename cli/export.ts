// `help-game export`: fetches games from a site, verifies them, and saves them.
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { ApiError, type Client, createClient } from "../client/index.ts";
import { transcript } from "../domain/history/transcript.ts";
import { verify } from "../domain/history/verify.ts";
import { apiFault, isNotFound } from "./api-fault.ts";
import { fileFault } from "./io/file-fault.ts";
import { counted, jsonLine, print } from "./io/print.ts";
import { type ShowCount, warn, withProgress } from "./io/progress.ts";
import { type FileKind, writeOutput } from "./io/write-output.ts";
import { type ClubLink, clubNamed, gameNamed, ownSiteAndToken } from "./links.ts";
import type { JsonOption } from "./options.ts";
import { finishedGames } from "./season-games.ts";
import { BadInput, UserError } from "./user-error.ts";

export interface ExportOptions extends JsonOption {
  all?: boolean;
  season?: string;
  url?: string;
  out?: string;
  text?: boolean;
}

const RATE_LIMIT_PATIENCE_MS = 120_000;
const ATTEMPTS = 3;

const EXPORT: FileKind = {
  name: "a game's export or transcript",
  mode: 0o666,
  // An empty file, as mktemp makes it, holds nothing to lose.
  beginsLikeOne: (start) => /^($|HELP! game \S+\r?\n|\s*{[^{]*"format"\s*:\s*"help-game")/.test(start),
};

export async function download(named: string | undefined, options: ExportOptions): Promise<void> {
  if ((named === undefined) !== Boolean(options.all)) {
    throw new BadInput("Give either a game's id or link, a club's link, or --all.");
  }
  const club = named === undefined ? undefined : clubNamed(named);
  if (options.season !== undefined && !club) throw new BadInput("--season needs a club's link.");
  const game = named === undefined || club ? undefined : gameNamed(named);

  const { ownSite, token: ownToken } = ownSiteAndToken(options.url);
  const baseUrl = options.url === undefined ? ((club ?? game)?.site ?? ownSite) : ownSite;
  const token = baseUrl === ownSite ? ownToken : undefined;
  if (options.all && !token) throw new BadInput("--all needs your token: set HELP_TOKEN.");
  if (club && !token && !club.invite) throw new BadInput(tokenAdvice(baseUrl, ownToken));

  const client = patientClient(baseUrl, token);
  try {
    if (club) await saveSeason(client, club, options);
    else if (game) await saveOne(await client.getExport(game.id, { invite: game.invite }), options);
    else await saveAll(client, options);
  } catch (error) {
    if (club && isNotFound(error)) {
      const hint = token
        ? "HELP_TOKEN is not a member's."
        : `The invite is not valid. ${tokenAdvice(baseUrl, ownToken)}`;
      throw new UserError(`${baseUrl} has no club ${club.id} that you may see. ${hint}`);
    }
    if (game && isNotFound(error)) {
      const hint = token ? "" : " A private one needs its invite link, or HELP_TOKEN with --url.";
      throw new UserError(`${baseUrl} has no game ${game.id} that you may see.${hint}`);
    }
    throw apiFault(error, baseUrl, "HELP_TOKEN");
  }
}

const isHiddenOrDamaged = (error: unknown): error is ApiError =>
  error instanceof ApiError && (error.code === "not-found" || error.code === "internal-error");

const tokenAdvice = (site: string, ownToken: string | undefined): string =>
  ownToken
    ? `HELP_TOKEN does not go to a site that only a link names. If it is your token there, add --url ${site}`
    : `A club's games need its invite link, or a member's token in HELP_TOKEN and --url ${site}`;

const patientClient = (baseUrl: string, token: string | undefined): Client =>
  createClient({
    baseUrl,
    token,
    retryForMs: RATE_LIMIT_PATIENCE_MS,
    // A rate limit is worth waiting out. A server that is down should be reported soon.
    onRetry({ error, failures }) {
      if (failures >= ATTEMPTS && !(error instanceof ApiError && error.status === 429)) throw error;
    },
  });

/** The text to save for a game. It throws if the game does not verify. */
function contentOf(answer: unknown, { text }: ExportOptions): { id: string; content: string } {
  const result = verify(answer);
  if (result.verdict !== "sound") throw new UserError(`The server's export is ${result.verdict}. ${result.reason}.`);
  return { id: result.document.id, content: text ? transcript(result.document) : jsonLine(result.document) };
}

type Contents = (progress: ShowCount) => Iterable<string> | AsyncIterable<string>;

/** Writes games to standard output, or all into one file. */
async function save(contents: Contents, options: ExportOptions): Promise<void> {
  const { out = "-", text, json } = options;
  if (out === "-") {
    for await (const content of contents(() => {})) {
      if (!(await print(text && json ? jsonLine({ transcript: content }) : content))) break;
    }
    return;
  }
  await withProgress((progress) => writeOutput(out, contents(progress), EXPORT));
  await print(json ? jsonLine({ files: [out] }) : `Wrote ${out}.\n`);
}

async function saveOne(answer: unknown, options: ExportOptions): Promise<void> {
  const { content } = contentOf(answer, options);
  await save(() => [content], options);
}

async function saveSeason(client: Client, club: ClubLink, options: ExportOptions): Promise<void> {
  const ids = await finishedGames(client, club, options.season ?? club.seasonId);
  await save((progress) => contentsOf(client, ids, options, progress), options);
}

/** A game that is hidden or damaged is named, and costs no other. */
async function* contentsOf(client: Client, ids: string[], options: ExportOptions, progress: ShowCount) {
  let leftOut = 0;
  for (const [done, id] of ids.entries()) {
    progress("Exporting games", done, ids.length);
    try {
      yield contentOf(await client.getExport(id), options).content;
    } catch (error) {
      if (!(error instanceof UserError || isHiddenOrDamaged(error))) throw error;
      warn(`Left out the game ${id}. ${error.message}`);
      leftOut += 1;
    }
  }
  // An earlier export in the same file must not be replaced by an empty one.
  if (leftOut === ids.length) throw new UserError("No game of the season could be exported.");
  if (leftOut > 0) process.exitCode = 1;
}

async function saveAll(client: Client, options: ExportOptions): Promise<void> {
  const { out = "help-games", text, json } = options;
  if (out === "-") {
    for await (const answer of client.myExports()) if (!(await print(contentOf(answer, options).content))) break;
    return;
  }
  const files: string[] = [];
  await withProgress(async (progress) => {
    for await (const answer of client.myExports()) {
      const { id, content } = contentOf(answer, options);
      const file = join(out, `help-${encodeURIComponent(id)}.${text ? "txt" : "json"}`);
      await mkdir(out, { recursive: true }).catch((error: unknown) => Promise.reject(fileFault(error, "write", out)));
      await writeOutput(file, [content], EXPORT);
      progress("Exporting games", files.push(file));
    }
  });
  await print(json ? jsonLine({ files }) : `Wrote ${counted(files.length, "game")} to ${out}.\n`);
}
