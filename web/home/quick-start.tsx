import { words } from "../shell/language.ts";
import { go, href } from "../shell/router.ts";
import { session } from "../shell/session.ts";
import { useAction } from "../shell/tasks.ts";
import { Button } from "../ui/button.tsx";
import { Failure } from "../ui/failure.tsx";
import { Form } from "../ui/form.tsx";
import { asPlayer, typedName } from "./account.ts";
import { NameField } from "./name-field.tsx";

const text = words(
  { bots: "Play against bots", friends: "Play with friends", known: "Played before?", signIn: "Sign in" },
  { bots: "Gegen Bots spielen", friends: "Mit Freunden spielen", known: "Schon mal gespielt?", signIn: "Anmelden" },
);

export function QuickStart() {
  const t = text();
  const { busy, error, run } = useAction();
  const play = () =>
    run(async () => {
      const client = await asPlayer();
      const { id } = await client.createGame({ seats: 3, bots: ["normal", "normal"], rules: { pointsToWin: 1 } });
      go(href(`games/${id}`));
    });
  return (
    <Form onSubmit={play}>
      {!session.value && <NameField name={typedName} />}
      <div class="home-play">
        <Button class="primary" busy={busy}>
          {t.bots}
        </Button>
        <a class="button" href={href("new")}>
          {t.friends}
        </a>
      </div>
      <Failure error={error} />
      {!session.value && (
        <p class="home-known muted">
          {t.known} <a href={href("sign-in")}>{t.signIn}</a>
        </p>
      )}
    </Form>
  );
}
