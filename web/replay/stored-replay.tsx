import { verify } from "../../domain/history/verify.ts";
import { isOver } from "../board/table.ts";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useLoad } from "../shell/tasks.ts";
import { Failure } from "../ui/failure.tsx";
import { Loading, Page } from "../ui/page.tsx";
import { Refusal } from "./refusal.tsx";
import type { Source } from "./use-place.ts";
import { Viewer } from "./viewer.tsx";

const text = words(
  {
    title: "Replay",
    running: "This game is not over yet. Its replay opens when it is.",
    table: "Go to the table",
    signIn: "Did you play in it? Sign in",
  },
  {
    title: "Wiederholung",
    running: "Diese Partie ist noch nicht zu Ende. Danach gibt es sie hier.",
    table: "Zum Tisch",
    signIn: "Hast du mitgespielt? Anmelden",
  },
);

export function StoredReplay({ id, invite }: Source) {
  const t = text();
  const { value, error } = useLoad(
    async (client, signal) => {
      const game = await client.getGame(id, { invite, signal });
      if (!isOver(game)) return { game };
      return { game, outcome: verify(await client.getExport(id, { invite, signal }), { head: game.head }) };
    },
    [id, invite],
  );
  if (!value && !error) return <Loading />;
  if (value?.outcome?.verdict === "sound") {
    const { game } = value;
    const privateInvite = game.visibility === "private" ? (game.invite ?? invite) : undefined;
    // A player needs no invite, so it is kept out of an address that they might copy.
    const source = { id, invite: game.you ? undefined : invite, privateInvite };
    return <Viewer history={value.outcome} source={source} isCopy={game.replay} />;
  }
  return (
    <Page title={t.title}>
      <Failure error={error} />
      {!value && !session.value && <a href={href("sign-in", { next: location.hash })}>{t.signIn}</a>}
      {value?.outcome && <Refusal outcome={value.outcome} />}
      {value && !value.outcome && (
        <div class="panel">
          <p>{t.running}</p>
          <p>
            <a class="button primary" href={href(`games/${id}`, { invite })}>
              {t.table}
            </a>
          </p>
        </div>
      )}
    </Page>
  );
}
