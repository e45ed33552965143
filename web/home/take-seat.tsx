import { signal } from "@preact/signals";
import { createClient, type GameView } from "../../client/index.ts";
import { nameAt } from "../board/names.ts";
import { words } from "../shell/language.ts";
import { newEntropy, session } from "../shell/session.ts";
import { SITE_URL } from "../shell/site-url.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { signUp } from "./account.ts";
import { NameField } from "./name-field.tsx";
import { PlayedBefore } from "./played-before.tsx";
import { hasOpenSeat } from "./terms.ts";

const text = words(
  {
    why: "Otherwise this browser takes a second seat as a new player.",
    invited: (host: string) => `${host} invites you to a game`,
    take: "Take a seat",
  },
  {
    why: "Sonst nimmt dieser Browser mit einem neuen Konto einen zweiten Platz ein.",
    invited: (host) => `${host} lädt dich zu einer Partie ein`,
    take: "Platz nehmen",
  },
);

/** Signing up redraws the game's page from scratch, so a newcomer's failure to join is kept outside it. */
export const failedJoin = signal<{ id: string; error: unknown } | undefined>(undefined);

interface Props {
  game: GameView;
  invite?: string;
  /** Where to come back to after signing in. */
  link: string;
  onChange(game: GameView): void;
}

export function TakeSeat({ game, invite, link, onChange }: Props) {
  const t = text();
  const { busy, error, run } = useAction();
  const join = () =>
    run(async (client) => {
      const request = { invite, entropy: newEntropy() };
      if (session.value) return onChange(await client.joinGame(game.id, request));
      const player = await signUp(client);
      // A new session loads the game afresh, and should find the seat already taken.
      const asPlayer = createClient({ baseUrl: SITE_URL, token: player.token, retryForMs: 5000 });
      await asPlayer.joinGame(game.id, request).catch((error: unknown) => {
        failedJoin.value = { id: game.id, error };
      });
      session.value = player;
    });
  const form = (
    <Form onSubmit={join}>
      <NameField />
      <Button class="primary" busy={busy}>
        {t.take}
      </Button>
      <Failure error={error} />
    </Form>
  );
  if (session.value) return form;
  return (
    <Panel title={t.invited(nameAt(game.seats, 0))}>
      {hasOpenSeat(game) && form}
      <p class="muted">
        <PlayedBefore next={link} />. {t.why}
      </p>
    </Panel>
  );
}
