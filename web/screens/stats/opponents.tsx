import type { Client } from "../../../client/index.ts";
import { distinctNames, shownNames } from "../../../domain/table/seat-names.ts";
import { t } from "../../base/language.ts";
import { fenced } from "../../parts/board/names.ts";
import { Select } from "../../ui/select.tsx";
import { changeFilter } from "./filter.ts";

/** Names by player id. */
export type Opponents = Map<string, string>;

/** The latest contacts. One who is chosen and is not among them, such as a blocked player, is named by a common game. */
export async function readOpponents(
  client: Client,
  chosen: string | undefined,
  signal: AbortSignal,
): Promise<Opponents> {
  const people = new Map((await client.listContacts({ signal })).items.map(({ id, name }) => [id, name]));
  if (chosen && !people.has(chosen)) {
    const seats = (await client.listMyGames({ with: chosen, limit: 1, signal })).items[0]?.seats ?? [];
    const name = shownNames(seats)[seats.findIndex(({ playerId }) => playerId === chosen)];
    if (name) people.set(chosen, name);
  }
  const ids = [...people.keys()];
  const marks = ids.map((id) => id.slice(0, 3));
  const names = distinctNames([...people.values()], marks);
  return new Map(ids.map((id, index) => [id, fenced(names[index] ?? "")]));
}

export function OpponentChoice({ opponents, chosen = "" }: { opponents: Opponents; chosen?: string }) {
  const options = [...new Set(["", ...opponents.keys(), chosen])];
  if (options.length === 1) return null;
  return (
    <Select
      legend={t("stats-opponent")}
      options={options}
      value={chosen}
      label={(id) => (id ? (opponents.get(id) ?? t("stats-opponent-unnamed")) : t("stats-opponent-all"))}
      hasNames
      onChange={(id) => changeFilter({ with: id || undefined })}
    />
  );
}
