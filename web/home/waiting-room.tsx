import type { ComponentChildren } from "preact";
import type { GameView } from "../../client/index.ts";
import { fenced } from "../board/names.ts";
import { listed, words } from "../shell/language.ts";
import { absolute, go, href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { CopyField } from "../ui/copy-field.tsx";
import { Failure } from "../ui/failure.tsx";
import { Page } from "../ui/page.tsx";
import { HostControls } from "./host-controls.tsx";
import { TakeSeat } from "./take-seat.tsx";
import { hasOpenSeat, takenAt, termsOf } from "./terms.ts";
import { WaitingSeat } from "./waiting-seat.tsx";
import "./home.css";

const text = words(
  {
    title: "Waiting for players",
    seated: (taken: number, seats: number) => `${taken} of ${seats} seats taken`,
    link: "Invite link",
    send: "Send it to your friends.",
    starts: "The game starts when the last seat is taken.",
    leave: "Leave",
    full: "The free seats are held for invited players.",
    declined: (who: string) => `Not coming: ${who}.`,
  },
  {
    title: "Warten auf Mitspielende",
    seated: (taken, seats) => `${taken} von ${seats} Plätzen besetzt`,
    link: "Einladungslink",
    send: "Schick ihn deinen Freunden.",
    starts: "Die Partie beginnt, sobald der letzte Platz besetzt ist.",
    leave: "Verlassen",
    full: "Die freien Plätze sind für Eingeladene reserviert.",
    declined: (who) => `Nicht dabei: ${who}.`,
  },
);

interface Props {
  game: GameView;
  invite?: string;
  onChange(game: GameView): void;
  orders: ComponentChildren;
  children?: ComponentChildren;
}

export function WaitingRoom({ game, invite, onChange, orders, children }: Props) {
  const t = text();
  const { busy, error, run } = useAction();
  const link = href(`games/${game.id}`, { invite: game.invite ?? invite });
  // A visitor who is not signed in may be the one for whom a seat is held.
  const isOffered = game.seats.some(
    ({ playerId, heldFor }) => playerId === null && (!heldFor || !session.value || heldFor === session.value.id),
  );
  const declined = game.guests?.filter(({ answer }) => answer === "declined").map(({ name }) => fenced(name)) ?? [];
  const leave = () => run((client) => client.resign(game.id).then(() => go(href(""))));

  return (
    <Page title={game.title ? fenced(game.title) : t.title}>
      {!game.you &&
        (isOffered ? <TakeSeat game={game} invite={invite} link={link} onChange={onChange} /> : <p>{t.full}</p>)}
      <section class="panel">
        <div>
          <h2 aria-live="polite">{t.seated(takenAt(game), game.seats.length)}</h2>
          <p class="muted">{termsOf(game)}</p>
        </div>
        <ol class="home-seats plain">
          {game.seats.map((seat) => (
            <WaitingSeat key={seat.seat} game={game} seat={seat} onChange={onChange} />
          ))}
        </ol>
        {declined.length > 0 && <p class="muted">{t.declined(listed(declined))}</p>}
      </section>
      {game.you && (
        <div class="panel">
          <CopyField label={t.link} value={absolute(link)} />
          <p class="muted">
            {hasOpenSeat(game) ? t.send : t.full} {t.starts}
          </p>
        </div>
      )}
      {orders}
      {game.you?.seat === 0 && <HostControls game={game} onChange={onChange} />}
      {game.you && game.you.seat > 0 && (
        <div class="cluster">
          <Button busy={busy} onClick={leave}>
            {t.leave}
          </Button>
          <Failure error={error} />
        </div>
      )}
      {children}
    </Page>
  );
}
