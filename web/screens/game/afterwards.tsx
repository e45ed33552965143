// What the result of a game on the site offers to do next.
import type { Client, GameView } from "../../../client/index.ts";
import { unlessGone, useAction } from "../../base/action.ts";
import { t } from "../../base/language.ts";
import { named } from "../../base/rich.tsx";
import { go, href } from "../../base/router.ts";
import { nameAt } from "../../parts/board/names.ts";
import { hasCompany, othersAt, ownSeat } from "../../parts/board/table.ts";
import { useWatch } from "../../state/load.ts";
import { newEntropy } from "../../state/session.ts";
import { ActionStatus } from "../../ui/action-button.tsx";
import { Button } from "../../ui/button.tsx";
import { ClubLink } from "./club-link.tsx";

export function Afterwards({ game, invite }: { game: GameView; invite: string | undefined }) {
  const { id, you } = game;
  const action = useAction();
  const isOffered = useRematchOffer(game);
  async function rematch(client: Client) {
    const next = await client.rematch(id);
    if (next.status === "waiting") await client.joinGame(next.id, { entropy: newEntropy() });
    go(href(`games/${next.id}`));
  }
  return (
    <>
      <div class="cluster">
        {you && (
          <Button class="primary" busy={action.busy} onClick={() => action.run(rematch)}>
            {isOffered ? t("result-accept") : t("result-rematch")}
          </Button>
        )}
        <a class="button" href={href(`replay/${id}`, { invite })}>
          {t("result-replay")}
        </a>
        {you && (
          <a class="button" href={href(`replay/${id}`, { review: you.seat, invite })}>
            {t("result-review")}
          </a>
        )}
      </div>
      <ActionStatus action={action} />
      {hasCompany(game) && (
        <p class="cluster">
          {othersAt(game, ownSeat(game)?.playerId ?? undefined).map(({ playerId, seat }) => (
            <a key={seat} href={href("stats", { with: playerId })}>
              {named("result-record", { name: nameAt(game.seats, seat) })}
            </a>
          ))}
        </p>
      )}
      {game.season && <ClubLink id={game.season.clubId} />}
    </>
  );
}

/** Whether this game's rematch waits for the reader. The button does the same while that is not known. */
function useRematchOffer(game: GameView): boolean {
  const offer = useWatch(async function* (client, signal) {
    if (!hasCompany(game)) return;
    for await (const { rematchId } of client.watchView(game.id, { signal })) {
      // A private rematch cannot be read without a seat in it.
      yield rematchId ? !(await client.getGame(rematchId, { signal }).catch(unlessGone))?.you : false;
    }
  }, []);
  return offer.state === "ready" && offer.value;
}
