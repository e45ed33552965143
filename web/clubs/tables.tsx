import type { Schemas } from "../../client/index.ts";
import { listed, words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import type { NameOf } from "./names.ts";

type Table = Schemas["SeasonTable"];

const text = words(
  {
    table: (number: number) => `Table ${number}`,
    own: "your table",
    yourTurn: "Your turn",
    waiting: (name: string) => `Waiting for ${name}`,
    won: (names: string[]) => `${listed(names)} won`,
    abandoned: "Abandoned",
  },
  {
    table: (number) => `Tisch ${number}`,
    own: "dein Tisch",
    yourTurn: "Du bist dran",
    waiting: (name) => `${name} ist dran`,
    won: (names) => `Sieg für ${listed(names)}`,
    abandoned: "Abgebrochen",
  },
);

/** A round's tables. The reader's own comes first. */
export function Tables({ clubId, tables, nameOf }: { clubId: string; tables: Table[]; nameOf: NameOf }) {
  const t = text();
  const myId = session.value?.id ?? "";
  const isOwn = ({ players }: Table) => players.includes(myId);

  function stateOf({ status, waitingFor, winners }: Table): string {
    if (status === "abandoned") return t.abandoned;
    if (status === "finished") return t.won(winners.map(nameOf));
    if (waitingFor === null) return "";
    return waitingFor === myId ? t.yourTurn : t.waiting(nameOf(waitingFor));
  }

  return (
    <ul class="club-tables plain">
      {[...tables.filter(isOwn), ...tables.filter((table) => !isOwn(table))].map((table) => (
        <li key={table.gameId}>
          <a class={isOwn(table) ? "club-own" : undefined} href={href(`games/${table.gameId}`, { club: clubId })}>
            <b>
              {t.table(tables.indexOf(table) + 1)}
              {isOwn(table) && ` · ${t.own}`}
            </b>
            <span>{listed(table.players.map(nameOf))}</span>
            <span class={table.waitingFor === myId ? "badge" : "muted"}>{stateOf(table)}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
