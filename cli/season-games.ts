// Finds the games of a club's season on a site.
import type { Client, Club } from "../client/index.ts";
import { counted } from "./io/print.ts";
import { warn } from "./io/progress.ts";
import type { ClubLink } from "./links.ts";
import { UserError } from "./user-error.ts";

/** The ids of a season's finished games, round by round. `wanted` is the season's id or name; the default is the last. */
export async function finishedGames(client: Client, { id, invite }: ClubLink, wanted?: string): Promise<string[]> {
  const { id: seasonId, name } = seasonOf(await client.getClub(id, { invite }), wanted);
  const tables = (await client.getSeason(id, seasonId, { invite })).rounds.flatMap((round) => round.tables);
  const finished = tables.filter(({ status }) => status === "finished");
  if (finished.length === 0) throw new UserError(`The season "${name}" has no finished game.`);
  const others = tables.length - finished.length;
  if (others > 0) warn(`Left out ${counted(others, "game")} of "${name}": still being played, or abandoned.`);
  return finished.map(({ gameId }) => gameId);
}

function seasonOf({ name, seasons }: Club, wanted: string | undefined) {
  if (seasons.length === 0) throw new UserError(`The club "${name}" has had no season yet.`);
  const season = seasons.findLast(({ id, name }) => wanted === undefined || wanted === id || wanted === name);
  if (season) return season;
  const known = seasons.map(({ id, name }) => `${id} ("${name}")`).join(", ");
  throw new UserError(`The club "${name}" has no season ${wanted}. It has ${known}.`);
}
