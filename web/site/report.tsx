// Telling the site's operator about another player at a table.

import { useState } from "preact/hooks";
import type { GameView } from "../../client/index.ts";
import { nameAt } from "../board/names.ts";
import { othersAt } from "../board/table.ts";
import { words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { DialogButtons } from "../ui/dialog-buttons.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Select } from "../ui/select.tsx";

const text = words(
  {
    open: "Report a player",
    who: "Who?",
    what: "What happened?",
    sent: "Only the operator of this site reads it, with your name and that player's last chat lines in this game.",
    send: "Send report",
    thanks: "Thank you. The operator has your report, and the player is not told of it.",
    close: "Close",
    tooMany: "The operator has not got to your earlier reports yet. Please wait until they have.",
  },
  {
    open: "Jemanden melden",
    who: "Wen?",
    what: "Was ist passiert?",
    sent: "Das liest nur, wer diese Seite betreibt, mit deinem Namen und den letzten Chatzeilen der Person in dieser Partie.",
    send: "Meldung senden",
    thanks: "Danke. Deine Meldung ist angekommen, und die Person erfährt nichts davon.",
    close: "Schließen",
    tooMany: "Deine früheren Meldungen sind noch nicht bearbeitet. Bitte warte so lange.",
  },
);

interface Props {
  game: GameView;
  invite: string | undefined;
}

export function ReportPlayer(props: Props) {
  const [isOpen, setOpen] = useState(false);
  if (!session.value || (!isOpen && othersAt(props.game, session.value.id).length === 0)) return null;
  return (
    <>
      <Button class="link" onClick={() => setOpen(true)}>
        {text().open}
      </Button>
      {isOpen && <ReportDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ReportDialog({ game: current, invite, onClose }: Props & { onClose(): void }) {
  const t = text();
  // The seats stay as they were, so that a player cannot escape a report by leaving while it is being written.
  const [game] = useState(current);
  const others = othersAt(game, session.value?.id);
  const [playerId, setPlayerId] = useState(others[0]?.playerId ?? "");
  const [story, setStory] = useState("");
  const [isSent, setSent] = useState(false);
  const { busy, error, run } = useAction();
  const send = () =>
    run(async (client) => {
      await client.createReport({ playerId, gameId: game.id, text: story }, { invite });
      setSent(true);
    });
  const nameOf = (id: string) => nameAt(game.seats, others.find((other) => other.playerId === id)?.seat ?? 0);

  return (
    <Dialog title={t.open} onClose={onClose}>
      <p role="status">{isSent ? t.thanks : t.sent}</p>
      {isSent ? (
        <Button onClick={onClose}>{t.close}</Button>
      ) : (
        <Form onSubmit={send}>
          <Select
            legend={t.who}
            options={others.map((other) => other.playerId)}
            value={playerId}
            label={nameOf}
            onChange={(id) => setPlayerId(id)}
          />
          <label class="field">
            {t.what}
            <textarea
              required
              rows={4}
              maxLength={1000}
              dir="auto"
              value={story}
              onInput={(event) => setStory(event.currentTarget.value)}
            />
          </label>
          <Failure error={error} sentences={{ "limit-reached": t.tooMany }} />
          <DialogButtons action={t.send} busy={busy} onBack={onClose} />
        </Form>
      )}
    </Dialog>
  );
}
