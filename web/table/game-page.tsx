import { useEffect } from "preact/hooks";
import type { GameView } from "../../client/index.ts";
import { hasCompany, isOver } from "../board/table.ts";
import { failedJoin } from "../home/take-seat.tsx";
import { WaitingRoom } from "../home/waiting-room.tsx";
import { RecoveryReminder } from "../settings/recovery-reminder.tsx";
import { words } from "../shell/language.ts";
import { href, redirect } from "../shell/router.ts";
import { useTurnInTab } from "../shell/tab.ts";
import { Failure } from "../ui/failure.tsx";
import { Loading, Page, useTitle } from "../ui/page.tsx";
import { Actions } from "./actions.tsx";
import { Chat } from "./chat.tsx";
import { News } from "./news.tsx";
import { Play } from "./play.tsx";
import { Result } from "./result.tsx";
import { SidePanel } from "./side-panel.tsx";
import { useChat } from "./use-chat.ts";
import { useGame } from "./use-game.ts";
import "./game-page.css";

const text = words(
  { game: "Game", calledOff: "This game was called off", home: "To your games", chat: "Chat" },
  {
    game: "Partie",
    calledOff: "Diese Partie wurde abgesagt",
    home: "Zu deinen Partien",
    chat: "Chat",
  },
);

interface Props {
  id: string;
  invite: string | undefined;
}

export function GamePage({ id, invite }: Props) {
  const followed = useGame(id, invite);
  const failure = failedJoin.value?.id === id && !followed.game?.you ? failedJoin.value.error : undefined;
  return (
    <>
      <Failure error={failure} />
      <Stage id={id} invite={invite} {...followed} />
    </>
  );
}

function Stage({ id, invite, game, events, missed, error, accept }: Props & ReturnType<typeof useGame>) {
  const t = text();
  const chat = useChat(game);
  useEffect(() => {
    if (game?.replay) redirect(href(`replay/${id}`));
  }, [game?.replay]);

  if (error || (game && isOver(game) && game.round === 0)) {
    return (
      <Page title={error ? t.game : t.calledOff}>
        <Failure error={error} />
        <a href={href("")}>{t.home}</a>
      </Page>
    );
  }
  if (!game) return <Loading />;
  if (game.status === "waiting") {
    return (
      <WaitingRoom game={game} invite={invite} onChange={accept}>
        {hasCompany(game) && (
          <section class="panel">
            <h2>{t.chat}</h2>
            <Chat chat={chat} />
          </section>
        )}
      </WaitingRoom>
    );
  }
  return (
    <div class="game-page">
      <Heading game={game} />
      <div class="headline" aria-live="polite">
        {isOver(game) ? <Result game={game} invite={invite} /> : <News game={game} events={events} missed={missed} />}
      </div>
      <Play game={game} onChange={accept} />
      <div class="stack beside">
        <SidePanel game={game} events={events} chat={chat} />
        <Actions game={game} onChange={accept} />
        {game.you && <RecoveryReminder />}
      </div>
    </div>
  );
}

function Heading({ game }: { game: GameView }) {
  useTitle(text().game);
  useTurnInTab(Boolean(game.you?.legalMoves.length));
  return <h1 class="unseen">{text().game}</h1>;
}
