import type { Client, MyGame } from "../../../client/index.ts";
import { isHouseBot } from "../../../domain/table/seat-names.ts";
import { useAction } from "../../base/action.ts";
import { t } from "../../base/language.ts";
import { Name, named } from "../../base/rich.tsx";
import { go, href } from "../../base/router.ts";
import { Avatars } from "../../parts/board/avatar.tsx";
import { nameAt } from "../../parts/board/names.ts";
import { declineInvitation } from "../../parts/people/decline.ts";
import { GameTitle } from "../../parts/people/game-title.tsx";
import { marksOf, namesAt, outcomeOf, scoresOf, takenAt, termsOf } from "../../parts/terms/terms.ts";
import { newEntropy } from "../../state/session.ts";
import { ActionButton, ActionStatus } from "../../ui/action-button.tsx";
import { dateOf, TimeLeft } from "../../ui/time.tsx";

function stateOf(game: MyGame) {
  if (game.status === "waiting")
    return game.invited
      ? t("home-game-invited")
      : t("home-game-waiting", { taken: takenAt(game), seats: game.seats.length });
  if (game.standIn) return t("home-game-stand-in");
  if (game.myTurn) return t("home-game-my-turn");
  return game.waitingFor === undefined
    ? t("home-game-playing")
    : named("home-game-waiting-for", { name: nameAt(game.seats, game.waitingFor) });
}

export function MyGameRow({ game }: { game: MyGame }) {
  const { id, status, seats, deadline, endedAt, scores } = game;
  const others = seats.filter(({ seat, playerId }) => playerId !== null && seat !== game.seat);
  const isAnyoneWaiting = others.some(({ playerId }) => !isHouseBot(playerId));
  const terms = termsOf(game, { withPace: isAnyoneWaiting || status === "waiting" });
  const isInvited = game.invited && status === "waiting";
  const names = namesAt(game, game.seat);
  return (
    <li>
      <a class="link-row" href={href(`games/${id}`)}>
        <b>
          <GameTitle title={game.title} />
          {others.length > 0 && <Avatars seats={seats} only={others.map(({ seat }) => seat)} />}{" "}
          {names ? <Name>{names}</Name> : status === "waiting" ? t("home-game-alone") : t("home-game-nobody")}
        </b>
        <span class={game.myTurn || isInvited ? "badge" : "link-state"}>{outcomeOf(game) ?? stateOf(game)}</span>
        <span class="muted">
          {status === "finished" && scores && (
            <span class="home-scores" translate={false}>
              {scoresOf(seats, scores)}{" "}
            </span>
          )}
          {endedAt ? [dateOf(endedAt), ...marksOf(game)].join(" · ") : terms}
        </span>
        <span class="muted">{deadline && isAnyoneWaiting && <TimeLeft deadline={deadline} />}</span>
      </a>
      {isInvited && <Answer id={id} />}
    </li>
  );
}

function Answer({ id }: { id: string }) {
  const action = useAction();
  async function accept(client: Client) {
    await client.joinGame(id, { entropy: newEntropy() });
    go(href(`games/${id}`));
  }
  return (
    <div class="cluster home-answer">
      <ActionButton class="primary" action={action} deed={accept}>
        {t("home-game-accept")}
      </ActionButton>
      <ActionButton action={action} deed={(client) => declineInvitation(client, id)}>
        {t("home-game-decline")}
      </ActionButton>
      <ActionStatus action={action} />
    </div>
  );
}
