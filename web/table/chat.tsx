import { useEffect } from "preact/hooks";
import { words } from "../shell/language.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Feed } from "./feed.tsx";
import type { ChatState } from "./use-chat.ts";

const text = words(
  { chat: "Chat", empty: "Nobody has said anything yet.", message: "Message", send: "Send" },
  { chat: "Chat", empty: "Noch hat niemand etwas geschrieben.", message: "Nachricht", send: "Senden" },
);

export function Chat({ chat: { messages, draft, busy, error, markRead, send } }: { chat: ChatState }) {
  const t = text();
  const last = messages.at(-1)?.number;
  useEffect(() => {
    if (last) markRead(last);
  }, [last]);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    send();
  }

  return (
    <>
      <Feed label={t.chat} length={messages.length}>
        {messages.length === 0 && <p class="muted">{t.empty}</p>}
        {messages.map(({ number, name, text: said }) => (
          <p key={number} class="said">
            <bdi class="speaker">{name}</bdi> <bdi>{said}</bdi>
          </p>
        ))}
      </Feed>
      <form class="say" onSubmit={onSubmit}>
        <input
          aria-label={t.message}
          placeholder={t.message}
          maxLength={500}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
        <Button busy={busy}>{t.send}</Button>
      </form>
      <Failure error={error} />
    </>
  );
}
