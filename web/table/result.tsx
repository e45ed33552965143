import { useEffect, useRef, useState } from "preact/hooks";
import type { GameView, MyGame } from "../../client/index.ts";
import { endInWords, roundInWords } from "../board/narration.ts";
import { hasCompany } from "../board/table.ts";
import { words } from "../shell/language.ts";
import { go, href } from "../shell/router.ts";
import { newEntropy } from "../shell/session.ts";
import { useAction, useWatch } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";

const text = words(
  { youWin: "You win!", rematch: "Rematch", accept: "Accept the rematch", replay: "Watch the replay" },
  { youWin: "Du gewinnst!", rematch: "Revanche", accept: "Revanche annehmen", replay: "Partie nachspielen" },
);

export function Result({ game, invite }: { game: GameView; invite: string | undefined }) {
  const t = text();
  const { busy, error, run } = useAction();
  const isOffered = useRematchOffer(game);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    // The confirm button has just gone, and may have had the focus.
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  const winsAlone = game.winners.length === 1 && game.winners[0] === game.you?.seat;
  const rematch = () =>
    run(async (client) => {
      const { id, status } = await client.rematch(game.id);
      if (status === "waiting") await client.joinGame(id, { entropy: newEntropy() });
      go(href(`games/${id}`));
    });
  return (
    <section class="panel result">
      <h2 ref={heading} tabIndex={-1}>
        {winsAlone ? t.youWin : endInWords(game)}
      </h2>
      {game.status === "finished" && game.lastRound && <p>{roundInWords(game.lastRound, game.seats)}</p>}
      <div class="cluster">
        {game.you && (
          <Button class="primary" busy={busy} onClick={rematch}>
            {isOffered ? t.accept : t.rematch}
          </Button>
        )}
        <a class="button" href={href(`replay/${game.id}`, { invite })}>
          {t.replay}
        </a>
      </div>
      <Failure error={error} />
    </section>
  );
}

/** Whether one of this game's players holds a seat for the reader. */
function useRematchOffer(game: GameView): boolean {
  const [isOffered, setOffered] = useState(false);
  useWatch(async (client, signal) => {
    if (!hasCompany(game)) return;
    const isFromHere = ({ seats: [host] }: MyGame) => game.seats.some(({ playerId }) => playerId === host?.playerId);
    for await (const { items } of client.watchMyGames({ status: "waiting", signal })) {
      setOffered(items.some((other) => other.invited && other.createdAt >= game.updatedAt && isFromHere(other)));
    }
  }, []);
  return isOffered;
}
