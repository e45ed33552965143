import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { ApiError } from "../../../client/index.ts";
import { t } from "../../base/language.ts";
import { href, redirect, route } from "../../base/router.ts";
import { SignInOffer } from "../../parts/account/played-before.tsx";
import { HasSitePlayers } from "../../parts/board/seat.tsx";
import { hasCompany, isOver } from "../../parts/board/table.ts";
import { session, wasSignedOut } from "../../state/session.ts";
import { Explained } from "../../ui/failure.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { BlockOrReport } from "./block-or-report.tsx";
import { Chat } from "./chat.tsx";
import { ClubLink } from "./club-link.tsx";
import type { KnownGame } from "./follow-game.ts";
import { OrdersPanel } from "./orders/orders.tsx";
import { RunningGame } from "./running-game.tsx";
import { type ChatState, useChat } from "./use-chat.ts";
import { type Followed, useGame } from "./use-game.ts";
import { useLostSeat } from "./use-lost-seat.ts";
import { useTelevision } from "./use-television.ts";
import { WaitingRoom } from "./waiting/waiting-room.tsx";
import "./game-page.css";

interface Props {
  id: string;
  invite: string | undefined;
}

export function GameScreen() {
  const { id = "", query } = route.value;
  return (
    <Explained sentences={{ "not-found": t("problem-no-game") }}>
      <GamePage key={session.value?.id} id={id} invite={query.get("invite") ?? undefined} />
    </Explained>
  );
}

function GamePage({ id, invite }: Props) {
  const followed = useGame(id, invite);
  const { load } = followed;
  const known = load.state === "ready" ? load.value : undefined;
  const isHidden = load.state === "failed" && load.error instanceof ApiError && load.error.code === "not-found";
  const hasLostSeat = useLostSeat(id, known?.view, known?.events ?? [], isHidden);
  // A season's games are never private. So one that a club's page links to can only have been hidden.
  const clubId = route.value.query.get("club");
  const whySignIn = wasSignedOut.value ? t("table-page-signed-out") : t("table-page-not-signed-in");
  const whyHidden = clubId ? t("table-page-hidden") : !session.value && whySignIn;
  const reason = hasLostSeat ? t("table-page-lost-seat") : whyHidden;

  const failed = (failure: ComponentChildren) => (
    <Page title={t("table-page-game")}>
      <SignInOffer question="sign-up-your-game" />
      <Explained sentences={reason ? { "not-found": reason } : {}}>{failure}</Explained>
      {clubId ? <ClubLink id={clubId} /> : <a href={href("")}>{t("table-page-home")}</a>}
    </Page>
  );
  return (
    <Loaded load={load} failed={failed}>
      {(known) => (
        <>
          {hasLostSeat && (
            <p class="notice" role="alert">
              {reason}
            </p>
          )}
          {known.view.status !== "waiting" && <SignInOffer question="sign-up-your-game" />}
          <OpenGame known={known} followed={followed} invite={invite} />
        </>
      )}
    </Loaded>
  );
}

interface GameProps {
  known: KnownGame;
  followed: Followed;
  invite: string | undefined;
}

function OpenGame(props: GameProps) {
  const { view, events } = props.known;
  const chat = useChat(view, events);
  useTelevision(view);
  return (
    <>
      <Phase {...props} chat={chat} />
      <BlockOrReport game={view} invite={props.invite} messages={chat.messages} />
    </>
  );
}

function Phase({ known, followed, invite, chat }: GameProps & { chat: ChatState }) {
  const { view: game } = known;
  useEffect(() => {
    if (game.replay) redirect(href(`replay/${game.id}`));
  }, [game.replay]);

  if (game.round > 0) {
    return (
      <HasSitePlayers.Provider value>
        <RunningGame key={known.restores} known={known} followed={followed} invite={invite} chat={chat} />
      </HasSitePlayers.Provider>
    );
  }
  if (isOver(game)) {
    return (
      <Page title={t("table-page-called-off")}>
        <a href={href("")}>{t("table-page-home")}</a>
      </Page>
    );
  }
  const orders = <OrdersPanel game={game} orders={known.orders} change={followed.changeOrders} />;
  return (
    <WaitingRoom game={game} invite={invite} onChange={followed.accept} orders={orders}>
      {game.you && (hasCompany(game) || chat.messages.length > 0) && (
        <section class="panel">
          <h2>{t("table-page-chat")}</h2>
          <Chat chat={chat} seats={game.seats} />
        </section>
      )}
    </WaitingRoom>
  );
}
