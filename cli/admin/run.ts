// `help-game admin`: each action is one of the operator's routes, so it works alike on one machine and on AWS.
import { ApiError, type Client, ConnectionError, createClient, type Schemas } from "../../client/index.ts";
import { printable } from "../../domain/printable.ts";
import { jsonLine, print } from "../io/print.ts";
import { serverAt, sourceOf } from "../links.ts";
import type { JsonOption } from "../options.ts";
import { BadInput, UserError } from "../user-error.ts";

export interface AdminOptions extends JsonOption {
  url?: string;
}

/** One thing to print: a value for programs, and lines for people. */
type Result = [value: unknown, ...lines: string[]];

const ACTIONS = {
  async *find(client, name) {
    for await (const player of client.players({ name })) yield playerResult(player);
  },
  async *ban(client, id) {
    yield playerResult(await client.updatePlayer(id, { banned: true }));
  },
  async *unban(client, id) {
    yield playerResult(await client.updatePlayer(id, { banned: false }));
  },
  async *rename(client, id, name) {
    yield playerResult(await client.updatePlayer(id, { name }));
  },
  async *recover(client, id) {
    const answer = await client.recoverPlayer(id);
    yield [answer, `The player is signed out everywhere. Their new recovery code: ${answer.recoveryCode}`];
  },
  async *hide(client, game) {
    const { id = game } = sourceOf(game, undefined, {});
    await client.hideGame(id);
    yield [{ hidden: id }, `The game ${id} is hidden.`];
  },
  async *reports(client) {
    for await (const report of client.reports()) yield reportResult(report);
  },
  async *close(client, id) {
    await client.closeReport(id);
    yield [{ closed: id }, `The report ${id} is closed.`];
  },
} satisfies Record<string, (client: Client, first: string, second: string) => AsyncGenerator<Result>>;

export type Action = keyof typeof ACTIONS;

function playerResult(player: Schemas["PlayerRecord"]): Result {
  const { id, createdAt, banned, bot, name } = player;
  // The name comes last, so that it cannot pass for another column.
  return [player, `${id}  since ${createdAt.slice(0, 10)}  ${banned ? "banned" : bot ? "bot   " : "player"}  ${name}`];
}

function reportResult(report: Schemas["Report"]): Result {
  const quoted = (text: string) => text.split(/\r?\n/).map((line) => `    > ${line}`);
  return [
    report,
    `Report ${report.id} of ${report.createdAt}`,
    `  About ${report.playerId}  ${report.name}`,
    `  From  ${report.reporterId}  ${report.reporterName}`,
    ...quoted(report.text),
    ...(report.gameId ? [`  What they last wrote in the game ${report.gameId}:`] : []),
    ...report.chat.flatMap(({ text }) => quoted(text)),
    "",
  ];
}

export async function runAdmin(action: Action, args: string[], { url, json }: AdminOptions): Promise<void> {
  const { HELP_URL, HELP_PUBLIC_URL, HELP_OPERATOR_TOKEN = "" } = process.env;
  const token = HELP_OPERATOR_TOKEN.trim();
  if (!/^[!-~]+$/.test(token)) throw new BadInput("Set HELP_OPERATOR_TOKEN to the site's operator token.");
  const baseUrl = serverAt(url ?? (HELP_URL || HELP_PUBLIC_URL || "http://127.0.0.1:3000"));
  const [first = "", second = ""] = args.map((arg) => arg.trim());
  let isEmpty = true;
  try {
    for await (const [value, ...lines] of ACTIONS[action](
      createClient({ baseUrl, token, retryForMs: 3000 }),
      first,
      second,
    )) {
      isEmpty = false;
      // Names, reports and chat come from players, and must not steer the operator's terminal.
      if (!(await print(json ? jsonLine(value) : `${lines.map(printable).join("\n")}\n`))) return;
    }
  } catch (error) {
    throw explained(error, baseUrl);
  }
  if (isEmpty && !json) await print(action === "find" ? "No player has such a name.\n" : "No report is open.\n");
}

function explained(error: unknown, baseUrl: string): unknown {
  if (error instanceof ConnectionError) return new UserError(`No answer from ${baseUrl}: name the site with --url.`);
  if (!(error instanceof ApiError)) return error;
  if (error.status === 401) return new UserError(`${baseUrl} does not know the token in HELP_OPERATOR_TOKEN.`);
  return new UserError(`${baseUrl} refused: ${error.message}.`);
}
