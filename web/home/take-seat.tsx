import { signal } from "@preact/signals";
import { createClient, type GameView } from "../../client/index.ts";
import { words } from "../shell/language.ts";
import { href } from "../shell/router.ts";
import { newEntropy, session } from "../shell/session.ts";
import { SITE_URL } from "../shell/site-url.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { Panel } from "../ui/panel.tsx";
import { typedName } from "./account.ts";
import { NameField } from "./name-field.tsx";

const text = words(
  {
    known: "Played before?",
    why: "Sign in first, or this browser takes a second seat as a new player.",
    signIn: "Sign in",
    newcomer: "New here?",
    take: "Take a seat",
  },
  {
    known: "Schon mal gespielt?",
    why: "Melde dich zuerst an, sonst nimmt dieser Browser mit einem neuen Konto einen zweiten Platz ein.",
    signIn: "Anmelden",
    newcomer: "Neu hier?",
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
      const player = await client.signUp({ name: typedName.value.trim() });
      // A new session loads the game afresh, and should find the seat already taken.
      const asPlayer = createClient({ baseUrl: SITE_URL, token: player.token, retryForMs: 5000 });
      await asPlayer.joinGame(game.id, request).catch((error: unknown) => {
        failedJoin.value = { id: game.id, error };
      });
      session.value = player;
    });
  const form = (
    <Form onSubmit={join}>
      {!session.value && <NameField name={typedName} />}
      <Button class="primary" busy={busy}>
        {t.take}
      </Button>
      <Failure error={error} />
    </Form>
  );
  if (session.value) return form;
  return (
    <>
      <Panel title={t.known}>
        <p class="muted">{t.why}</p>
        <a class="button" href={href("sign-in", { next: link })}>
          {t.signIn}
        </a>
      </Panel>
      {game.seats.some(({ playerId, heldFor }) => !playerId && !heldFor) && <Panel title={t.newcomer}>{form}</Panel>}
    </>
  );
}
