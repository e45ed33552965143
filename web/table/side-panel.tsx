import { useState } from "preact/hooks";
import type { GameEvent, GameView } from "../../client/index.ts";
import { narrate } from "../board/narration.ts";
import { hasCompany } from "../board/table.ts";
import { words } from "../shell/language.ts";
import { Chat } from "./chat.tsx";
import { Feed } from "./feed.tsx";
import type { ChatState } from "./use-chat.ts";

const text = words(
  { moves: "Moves", chat: "Chat", unread: (count: number) => `${count} new` },
  { moves: "Züge", chat: "Chat", unread: (count) => `${count} neu` },
);

export function SidePanel({ game, events, chat }: { game: GameView; events: GameEvent[]; chat: ChatState }) {
  const t = text();
  const [showsChat, setShowsChat] = useState(false);
  return (
    <section class="panel side-panel">
      {hasCompany(game) ? (
        <div class="switcher">
          <button type="button" aria-pressed={!showsChat} onClick={() => setShowsChat(false)}>
            {t.moves}
          </button>
          <button type="button" aria-pressed={showsChat} aria-live="polite" onClick={() => setShowsChat(true)}>
            {t.chat} {chat.unread > 0 && <span class="badge">{t.unread(chat.unread)}</span>}
          </button>
        </div>
      ) : (
        <h2>{t.moves}</h2>
      )}
      {showsChat && <Chat chat={chat} />}
      {/* Out of sight, the moves are still read out. */}
      <div class={showsChat ? "unseen" : undefined}>
        {events.length > 0 && (
          <Feed label={t.moves} length={showsChat ? 0 : events.length}>
            {events.map((event) => {
              const line = narrate(event, game.seats);
              const isMilestone = event.type === "roundEnded" || event.type === "gameEnded";
              return line && <p key={event.version}>{isMilestone ? <b>{line}</b> : line}</p>;
            })}
          </Feed>
        )}
      </div>
    </section>
  );
}
