import type { ComponentChildren } from "preact";
import type { GameView } from "../../../client/index.ts";
import { type Verification, verify } from "../../../domain/history/verify.ts";
import { t } from "../../base/language.ts";
import { href } from "../../base/router.ts";
import { SignInOffer } from "../../parts/account/played-before.tsx";
import { HasSitePlayers } from "../../parts/board/seat.tsx";
import { isOver } from "../../parts/board/table.ts";
import { useLoad } from "../../state/load.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Refusal } from "./refusal.tsx";
import type { Source } from "./use-viewpoint.ts";
import { Viewer } from "./viewer.tsx";

export function StoredReplay({ id, invite }: Source) {
  const load = useLoad(
    async (client, signal) => {
      const game = await client.getGame(id, { invite, signal });
      if (!isOver(game)) return { game };
      return { game, outcome: verify(await client.getExport(id, { invite, signal }), { head: game.head }) };
    },
    [id, invite],
    { isFixed: ({ game }) => isOver(game) },
  );
  const failed = (failure: ComponentChildren) => (
    <Page title={t("replay-stored-title")}>
      {failure}
      <SignInOffer question="sign-up-your-game" />
    </Page>
  );
  return (
    <Loaded load={load} failed={failed}>
      {(found) => <StoredGame {...found} invite={invite} />}
    </Loaded>
  );
}

/** A game that is not over has no `outcome`. */
function StoredGame({ game, outcome, invite }: { game: GameView; outcome?: Verification; invite?: string }) {
  if (outcome?.verdict === "sound") {
    const privateInvite = game.visibility === "private" ? (game.invite ?? invite) : undefined;
    // A player needs no invite, so it is kept out of an address that they might copy.
    const source = { id: game.id, invite: game.you ? undefined : invite, privateInvite };
    return (
      <HasSitePlayers.Provider value={!game.replay}>
        <Viewer history={outcome} source={source} isCopy={game.replay} />
      </HasSitePlayers.Provider>
    );
  }
  return (
    <Page title={t("replay-stored-title")}>
      {outcome ? (
        <Refusal outcome={outcome} />
      ) : (
        <div class="panel">
          <p>{t("replay-stored-running")}</p>
          <p>
            <a class="button primary" href={href(`games/${game.id}`, { invite })}>
              {t("replay-stored-table")}
            </a>
          </p>
        </div>
      )}
    </Page>
  );
}
