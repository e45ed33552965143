import type { Client, GameView, Seat } from "../../client/index.ts";
import { Avatar } from "../board/avatar.tsx";
import { botLevels, nameAt } from "../board/names.ts";
import { words } from "../shell/language.ts";
import { session } from "../shell/session.ts";
import { Confirm } from "../ui/confirm.tsx";

const text = words(
  {
    open: "Free",
    held: "Held",
    heldFor: (who: string) => `Waiting for ${who}`,
    heldForMe: "Held for you",
    host: "host",
    you: "you",
    free: "Remove",
    question: (who: string) => `Free the seat of ${who}?`,
    effect: "They cannot come back to this table, and someone else can take the seat.",
  },
  {
    open: "Frei",
    held: "Reserviert",
    heldFor: (who) => `Wartet auf ${who}`,
    heldForMe: "Für dich reserviert",
    host: "lädt ein",
    you: "du",
    free: "Entfernen",
    question: (who) => `Den Platz von ${who} freigeben?`,
    effect: "An diesen Tisch geht es dann nicht zurück, und jemand anderes kann den Platz nehmen.",
  },
);

interface Props {
  game: GameView;
  seat: Seat;
  onChange(game: GameView): void;
}

export function WaitingSeat({ game, seat: { seat, name, bot, heldFor }, onChange }: Props) {
  const t = text();
  const guestName = (id: string | null) => game.guests?.find(({ playerId }) => playerId === id)?.name ?? null;
  const who = nameAt(
    game.seats.map((other) => ({ ...other, name: other.name ?? guestName(other.heldFor) })),
    seat,
  );
  const heldForOther = guestName(heldFor) === null ? t.held : t.heldFor(who);
  const notes = [game.you?.seat === seat && t.you, seat === 0 && t.host, bot && botLevels()[bot]];
  const vacancy = heldFor === null ? t.open : heldFor === session.value?.id ? t.heldForMe : heldForOther;
  const canFree = game.you?.seat === 0 && seat > 0 && (name ?? heldFor) !== null;
  const free = (client: Client) => client.freeSeat(game.id, seat, { keepOut: true }).then(onChange);
  return (
    <li class={name === null ? "home-vacant" : undefined}>
      <Avatar seats={game.seats} seat={seat} />
      <div>
        {name === null ? vacancy : <bdi>{who}</bdi>} <span class="muted">{notes.filter(Boolean).join(" · ")}</span>
      </div>
      {canFree && (
        <Confirm class="link" action={t.free} label={`${t.free}: ${who}`} question={t.question(who)} task={free}>
          <p>{t.effect}</p>
        </Confirm>
      )}
    </li>
  );
}
