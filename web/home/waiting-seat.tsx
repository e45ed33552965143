import type { GameView, Seat } from "../../client/index.ts";
import { botLevels } from "../board/names.ts";
import { words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";

const text = words(
  {
    open: "Free",
    held: "Held for the rematch",
    heldForMe: "Held for you",
    host: "host",
    you: "you",
    free: "Free seat",
  },
  {
    open: "Frei",
    held: "Für die Revanche reserviert",
    heldForMe: "Für dich reserviert",
    host: "lädt ein",
    you: "du",
    free: "Freigeben",
  },
);

interface Props {
  game: GameView;
  seat: Seat;
  onChange(game: GameView): void;
}

export function WaitingSeat({ game, seat: { seat, name, bot, heldFor }, onChange }: Props) {
  const t = text();
  const { busy, error, run } = useAction();
  const notes = [game.you?.seat === seat && t.you, seat === 0 && t.host, bot && botLevels()[bot]];
  const vacancy = heldFor === null ? t.open : heldFor === session.value?.id ? t.heldForMe : t.held;
  const canFree = game.you?.seat === 0 && seat > 0 && (name ?? heldFor) !== null;
  const free = () => run(async (client) => onChange(await client.freeSeat(game.id, seat)));
  return (
    <li class={name === null ? "home-vacant" : undefined}>
      <span class="home-seat-number">{seat + 1}</span>
      <div>
        {name === null ? vacancy : <bdi>{name}</bdi>} <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
        <Failure error={error} />
      </div>
      {canFree && (
        <Button class="link" label={`${t.free} ${seat + 1}`} busy={busy} onClick={free}>
          {t.free}
        </Button>
      )}
    </li>
  );
}
